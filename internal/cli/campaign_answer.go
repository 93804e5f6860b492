package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

const answerHelp = `Answer the question that was shown last, or the one that --prompt names.

  14      the face of a die, or the total of several
  3 5     the faces of several dice
  =9      a total, modifiers and all
  hit     an outcome, declared without a roll
  2       an option by its number, or by the start of its name
  roll    roll this one for me, or follow the tactics
  auto    do that until the command is done; so does "rest"
  same    use the dice of what was undone again
  back    take back the last answer
  cancel  drop the whole command`

func (d *desk) newAnswer(spec campaign.Spec) *cobra.Command {
	o := d.newOrder(spec)
	o.cmd.Use, o.cmd.Long = "answer [ANSWER]", answerHelp
	o.cmd.RunE = func(_ *cobra.Command, args []string) error {
		return o.send(func(s seat) (campaign.Command, error) {
			command, err := o.command()
			if err != nil {
				return nil, err
			}
			prompts := s.Now().View(s.who).Prompts
			if d.sitting != nil && s.who.Referee {
				prompts = d.sitting.view.Prompts // if a phone has answered since, the die must not go to the next question
			}
			return command, d.readAnswer(command.(*campaign.Answer), strings.Join(args, " "), prompts)
		})
	}
	return o.cmd
}

// question returns the prompt that an answer goes to: the one that a sitting is in the middle of, or else the newest.
func (d *desk) question(prompts []campaign.PromptView) (asked campaign.PromptView, open bool) {
	for _, p := range prompts {
		if p.Token == "" || p.Queued {
			continue
		}
		if asked, open = p, true; d.sitting != nil && p.ID == d.sitting.asked {
			break
		}
	}
	return asked, open
}

func moveNamed(typed string) (campaign.Move, bool) {
	if typed == "auto" { // as in 'scarbook fight'
		return campaign.RollRest, true
	}
	return input.Find(typed, []campaign.Move{campaign.RollIt, campaign.RollRest, campaign.SameDice, campaign.Back, campaign.Cancel})
}

// readAnswer fills in what was typed.
func (d *desk) readAnswer(answer *campaign.Answer, typed string, prompts []campaign.PromptView) error {
	if answer.Prompt != "" {
		prompts = slices.DeleteFunc(slices.Clone(prompts), func(p campaign.PromptView) bool { return p.ID != answer.Prompt })
	}
	p, open := d.question(prompts)
	switch {
	case open && answer.Question == "":
		answer.Prompt, answer.Question = p.ID, p.Token
	case !open && answer.Prompt == "" && d.sitting != nil: // or it would go to one that has yet to be shown
		return input.Errorf("no question was waiting for you")
	}
	if move, found := moveNamed(typed); found {
		answer.Do = move
		return nil
	}
	if typed == "" || p.Question == nil {
		return nil
	}
	read, err := p.Question.Read(typed)
	answer.Total, answer.Option = read.Total, read.Option
	if len(read.Faces) > len(p.Question.Faces) {
		answer.Faces = read.Faces[len(p.Question.Faces):]
	}
	return err
}
