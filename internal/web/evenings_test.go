package web_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/web/formtest"
	"github.com/scarbook/scarbook/sheet"
)

// sitting is an evening that knows nothing of its harm system, played through the forms of the pages.
type sitting struct {
	*game
	laptop, phone *formtest.Page
	burden        string
}

func TestAWholeEveningUnderEverySystem(t *testing.T) {
	rests, burdens := []string{"resty", "classic"}, []string{"exhaustion", "fatigue", "none"}
	for i, system := range houserules.Default().Names() {
		rest, burden := rests[i%len(rests)], burdens[i%len(burdens)]
		t.Run(system+"-"+rest+"-"+burden, func(t *testing.T) {
			s := &sitting{game: newGame(t, system, "rest", rest, "burden", burden), burden: burden}
			s.laptop = s.form("")
			for _, step := range []func(){s.prepare, s.march, s.sleep, s.fight, s.run, s.delve, s.recover, s.closeUp} {
				step()
			}
		})
	}
}

// answer taps real dice until nothing is asked: each die as near to face as it can show, and the usual choice.
func (s *sitting) answer(face int) {
	s.t.Helper()
	question := s.laptop.In("Question")
	for open := s.view().Prompts; len(open) > 0; open = s.view().Prompts {
		switch q := open[0].Question; {
		case !q.IsRoll():
			question.Tap(input.Capital(sheet.SpokenPlace(q.Options[q.Default])))
		case strings.Contains(question.Text(), "Give the total") || !strings.Contains(question.Text(), "Enter total"):
			question.Tap(strconv.Itoa(min(face, q.Sides)) + ".")
		default:
			question.Fill("Total", strconv.Itoa(q.Dice.Min()))
			question.Tap("Enter total")
		}
	}
}

func (s *sitting) prepare() {
	p := s.laptop
	p.Tap("Party", "New character")
	p.Fill("Name", "Wat")
	p.Fill("Attack 1", "spear")
	p.Tap("Save the sheet")
	s.answer(6)

	p.Tap("Prep")
	p.Fill("Paste stat blocks", "Marsh Goblin: AC 9 [10], HD 1-1, HP 2, Att 1 × spear (1d6), MV 60' (20'), ML 7")
	p.Tap("Read them")
	p.In("Marsh Goblin").Fill("How many", "3")
	p.In("Marsh Goblin").Tap("Prepare a fight")
	s.phone = s.formOf("Maud")
	s.phone.Lacks("Goblin")
	p.In("Pages").Tap("Table")
	p.In("Players join").Sees("Playing: Maud")
}

func (s *sitting) march() {
	p := s.laptop
	p.In("The next hex").Tap("Road")
	p.In("Brannoc's pack").Tap("bedroll", "To Mule")
	switch s.burden {
	case "fatigue":
		p.In("Rests").Tap("2 hours")
	case "exhaustion":
		p.Fill("Rivers", "2")
	}
	p.In("The next hex").Tap("Forest")
	same(s.t, "Maud's tiredness", s.creature("Maud").Pack.Load.Tired, map[string]int{"fatigue": 4, "exhaustion": 2}[s.burden])
}

// withRealDice taps a button, or its twin for real dice if there are any to roll.
func (s *sitting) withRealDice(button string) {
	s.t.Helper()
	if twin := button + ", with real dice"; strings.Contains(s.laptop.Text(), twin) {
		button = twin
	}
	s.laptop.Tap(button)
}

func (s *sitting) sleep() {
	s.laptop.Tap("Make camp")
	s.withRealDice("Sleep")
	s.answer(8)
	s.laptop.Sees("Day 2, 06:00")
	same(s.t, "Maud's tiredness at dawn", s.creature("Maud").Pack.Load.Tired, 0)
}

func (s *sitting) fight() {
	p, unhurt := s.laptop, s.creature("Brannoc").Picture.Summary
	p.In("Marsh Goblin ×3").In("Unseen").Tap("1")
	p.In("Marsh Goblin ×3").Tap("Party surprised")
	s.phone.Reload()
	s.phone.Sees("Surprise", "Marsh Goblin 2")
	s.phone.Lacks("Marsh Goblin 3")

	p.In("Brannoc").Tap("Hit by")
	s.answer(2)
	p.Tap("Undo")
	same(s.t, "Brannoc after the undo", s.creature("Brannoc").Picture.Summary, unhurt)
	p.In("Ysolde").Tap("Hit by")
	s.answer(2)
	p.In("Latest").Sees("attacks Ysolde")

	p.Tap("Next round")
	for blows := 0; s.creature("Marsh Goblin 1").Condition == harm.Standing; blows++ {
		same(s.t, "a goblin falls to a few blows", blows < 10, true)
		p.In("Marsh Goblin 1").Tap("Hit by")
		s.answer(6)
	}
	p.In("Morale").Tap("All flee")
	p.Tap("End the fight")
	p.Sees("Aftermath")
	p.Tap("Move on")
}

func (s *sitting) run() {
	p := s.laptop
	p.In("A chase").Tap("90′")
	p.Sees("10 to escape, 9 to lead it")
	p.In("Pell").Tap("Escape: drop")
	p.Tap("Run")
	s.phone.Reload()
	s.phone.In("Latest").Sees("Pell escapes", "Wat escapes")
}

func (s *sitting) delve() {
	p := s.laptop
	p.Tap("Dungeon", "Light a torch", "A turn, with real dice")
	s.answer(6)
	p.In("This turn").Sees("A torch goes out")
	p.In("Lights").Sees("A torch out")
}

func (s *sitting) recover() {
	p := s.laptop
	before := s.creature("Maud").Picture.Summary
	p.Tap("Party", "Maud")
	p.In("A fall, poison").Fill("Severity", "light")
	p.Tap("Deal it")
	s.answer(2)
	same(s.t, "Maud is hurt", s.creature("Maud").Picture.Summary != before, true)

	p.Tap("Clock", "Three weeks in town")
	s.withRealDice("Let it pass")
	s.answer(2)
	p.Sees("Day 23")
	letPass(p, "1 year", "Resting")
	for _, c := range s.view().Party {
		same(s.t, c.Name+" after a year", fmt.Sprint(c.Condition, c.Pack.Load.Tired, len(c.Timers)), "standing 0 0")
	}

	p.Tap("Party", "Maud")
	p.Fill("A graft", "a goat's leg")
	p.In("A graft").Tap("left leg", "Graft it")
	p.In("Condition").Tap("Scarred")
	s.phone.Reload()
	s.phone.In("Maud").Sees("a goat's leg", "scarred")
}

func (s *sitting) closeUp() {
	s.laptop.Tap("Recap")
	s.laptop.In("Maud").Sees("a goat's leg", "slots free")
	s.laptop.Tap("Print sheets")
	s.laptop.In("Maud").Sees("a goat's leg")
	for _, file := range []string{"/recap.md", "/backup.json"} {
		reply, err := s.Referee().Send(http.MethodGet, "/c/"+s.id+file, "")
		same(s.t, file, err == nil && strings.Contains(reply.Body, "a goat's leg"), true)
	}
}
