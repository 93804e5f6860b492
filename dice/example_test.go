package dice_test

import (
	"fmt"

	"github.com/scarbook/scarbook/dice"
)

// realDice are the faces that someone rolled at the table.
type realDice []int

func (r *realDice) Face(int) int {
	face := (*r)[0]
	*r = (*r)[1:]
	return face
}

func ExampleExpr_Roll() {
	roll := dice.MustParse("4d6kh3 + 2").Roll(&realDice{6, 1, 3, 5})
	fmt.Println(roll.Detail, "=", roll.Total)
	// Output: 4d6kh3 (6, ~1~, 3, 5) + 2 = 16
}

func ExampleExpr_Odds() {
	odds, _ := dice.Lowest(60, 20).Odds()
	fmt.Printf("mean %.3f, and a 20 has probability %.3g\n", odds.Mean, odds.Outcomes[19].P)
	// Output: mean 1.048, and a 20 has probability 8.67e-79
}

func ExampleExpr_Plus() {
	fmt.Println(dice.Of(1, 6).Plus(1).Plus(2), dice.Number(3).Plus(-5), dice.Lowest(1, 20).Plus(-1))
	// Output: 1d6+3 -2 d20-1
}

func ExampleParse() {
	_, err := dice.Parse("4d6k3")
	fmt.Println(err)
	// Output: dice "4d6k3": rollers disagree on a bare k: write kh3 to keep the highest, or kl3 the lowest
}

func ExampleExpr_Exact() {
	exact, _ := dice.MustParse("2d4kh1").Exact()
	fmt.Println(exact.Fractions)
	// Output: [1/16 3/16 5/16 7/16]
}
