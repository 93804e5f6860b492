package web

import (
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

func isAnswerable(prompt campaign.PromptView) bool { return prompt.Token != "" && !prompt.Queued }

// answerable lists the viewer's questions, the newest first: a player who is still thinking does not hold the referee up.
func (p *page) answerable() []campaign.PromptView {
	prompts := keep(p.Prompts, isAnswerable)
	slices.Reverse(prompts)
	return prompts
}

func answerTo(prompt campaign.PromptView, move campaign.Move) campaign.Answer {
	return campaign.Answer{Prompt: prompt.ID, Question: prompt.Token, Do: move}
}

// optionKey is the key for the nth option of a choice. The letters that are left out open pages or give other commands.
func optionKey(n int) string {
	const free = "abdfgijq"
	if n >= len(free) {
		return ""
	}
	return free[n : n+1]
}

func outcomeKey(outcome string) string { return map[string]string{"hit": "h", harm.Miss: "m"}[outcome] }

// lastLines is as much of a story as fits above a question, or under a thumb.
func lastLines(story []chance.Line) []chance.Line {
	const shown = 3
	return story[max(0, len(story)-shown):]
}

// holdUp says what a prompt that the viewer cannot answer waits for. A follower has no player, so its dice are the referee's.
func (p *page) holdUp(open campaign.PromptView) string {
	switch {
	case open.Queued:
		return "waits for an earlier blow"
	case slices.ContainsFunc(p.Party, func(c campaign.CreatureView) bool { return c.ID == open.Owner && c.Role == campaign.Character }):
		return "waiting for " + open.For
	}
	return "waiting for the referee"
}

// awaits reports whether a command of this kind has stopped at a question. To give it again would do it twice.
func (p *page) awaits(command campaign.Command) bool {
	return slices.ContainsFunc(p.Prompts, func(open campaign.PromptView) bool { return open.Command == campaign.SpecOf(command).Name })
}
