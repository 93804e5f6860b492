package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

const answerHelp = `Answer the oldest open question, or the one that --prompt names.

  14      the face of a die, or the total of several
  3 5     the faces of several dice
  =9      a total, modifiers and all
  hit     an outcome, declared without a roll
  2       an option by its number, or by the start of its name
  roll    roll this one for me, or follow the tactics
  rest    do that until the command is done
  same    use the dice of what was undone again
  back    take back the last answer
  cancel  drop the whole command`

func (d *desk) newAnswer(spec campaign.Spec) *cobra.Command {
	o := d.newOrder(spec)
	o.cmd.Use, o.cmd.Long = "answer [ANSWER]", answerHelp
	o.cmd.RunE = func(_ *cobra.Command, args []string) error {
		return o.send(func(s seat, command campaign.Command) error {
			return readAnswer(command.(*campaign.Answer), strings.Join(args, " "), s.Now().View(s.who).Prompts)
		})
	}
	return o.cmd
}

// readAnswer fills in what was typed. If there is no question for it, the campaign says so when it is sent.
func readAnswer(answer *campaign.Answer, typed string, prompts []campaign.PromptView) error {
	i := slices.IndexFunc(prompts, func(p campaign.PromptView) bool {
		return p.ID == answer.Prompt || answer.Prompt == "" && p.Token != "" && !p.Queued
	})
	if move, found := input.Find(typed, []campaign.Move{campaign.RollIt, campaign.RollRest, campaign.SameDice, campaign.Back, campaign.Cancel}); found {
		answer.Do = move
		return nil
	}
	if typed == "" || i < 0 || prompts[i].Question == nil {
		return nil
	}
	question := prompts[i].Question
	read, err := question.Read(typed)
	if answer.Question == "" {
		answer.Prompt, answer.Question = prompts[i].ID, prompts[i].Token
	}
	answer.Total, answer.Option = read.Total, read.Option
	if len(read.Faces) > len(question.Faces) {
		answer.Faces = read.Faces[len(question.Faces):]
	}
	return err
}

func printPrompts(w io.Writer, prompts []campaign.PromptView) {
	asked := false
	for _, p := range prompts {
		fmt.Fprintln(w, "\n"+joinWords("  ", strong.Render(p.Title), faint.Render("--prompt "+string(p.ID))))
		printLines(w, "  ", p.Lines)
		switch {
		case p.Queued:
			fmt.Fprintln(w, "  Waits for an earlier blow on the same victim.")
		case p.Token == "":
			fmt.Fprintln(w, "  Waits for", cmp.Or(p.For, "the referee")+".")
		case p.Problem != "":
			printWrapped(w, "  ", "  ", blood.Render("It cannot go on: "+p.Problem))
		case p.Question == nil:
			fmt.Fprintln(w, "  There is nothing more to ask: any answer finishes it.")
		default:
			printQuestion(w, p)
		}
		asked = asked || p.Token != ""
	}
	if asked {
		fmt.Fprintln(w, "\n"+faint.Render("Next: scarbook campaign answer DICE | OPTION | roll | rest | cancel"))
	}
}

func printQuestion(w io.Writer, p campaign.PromptView) {
	q := *p.Question
	printWrapped(w, "  ? ", "    ", joinWords(": ", when(!strings.HasPrefix(q.Label, p.For), p.For), questionInWords(q)))
	if q.IsRoll() {
		printWrapped(w, "    ", "    ", styledIfAny(faint, bandsInWords(q.Bands)))
	} else {
		prospects := make([][]harm.Prospect, len(p.Options))
		for i, option := range p.Options {
			prospects[i] = option.Odds
		}
		printColumns(w, "    ", prospectRows(q.Options, prospects))
	}
	if q.Offered != nil && len(q.Offered.Faces) > 0 {
		fmt.Fprintf(w, "    Last time the dice showed %v: 'same' uses them again.\n", q.Offered.Faces)
	}
}
