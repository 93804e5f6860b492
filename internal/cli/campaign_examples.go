package cli

import "strings"

// orderExamples has a line for each of the campaign's commands. A test plays them in this order.
const orderExamples = `new "The Barrow" --rules locations --example
configure --name "The Long Barrow" --show-odds
note The door is barred from inside --shared
add-character Osric --level 2 --armor chain --weapon sword --roll
edit-character osric --set attack=3 --set shield=true
level-up osric --roll
remove osric
undo
redo
edit-monster goblin --set morale=9
prepare-fight 6 goblins, bugbear --name Ambush
start-fight 4 wolves --surprised party --unseen 2
add-foes ogre --alias "A huge shape"
set-side --side foes --engage 5
edit-fight --name "The ford"
reveal wolf-3 wolf-4
next-round
attack wolf-1 maud --outcome hit
answer 4
morale foes --outcome holds
flee pell
end-fight
close-fight
describe maud --text "A gash above the knee"
roll-owed --roll
set-timer maud heal-left-leg 2 weeks
skip 3 weeks --resting --preview
check brannoc --label poison --roll
set-wound brannoc --name "Broken nose" --severity light
mark brannoc "A goat's leg" --place left-leg
remedy maud --remedy cure-left-leg
change-rules --rules hp --settings burden=exhaustion
hazard brannoc ysolde --cause "a pit" --damage 1d4 --roll
heal brannoc --points 1d8 --roll
ruling ysolde --track hp --by 2 --why "a blessing"
add-item pell chalk --count 2
edit-item pell chalk --name "Red chalk"
remove-item pell red-chalk --count 1
coins pell --gain 25
hand pell bedroll mule
drop maud bedroll --pile "The ford"
take maud "The ford"
set-pack maud --slots 14
exhaust illness brannoc maud
refresh healing-magic brannoc
hex forest --preview
breather
rest 4 hours
camp --with wet --also maud:cold --roll
add-animal "riding horse" --name Thistle --roll
add-vehicle cart
hitch mule --to cart
ride maud --on thistle
remove-vehicle cart
chase ogre --preview
light pell --kind torch
dungeon-turn --roll
put-out "Pell's torch"`

// otherExamples are of commands that need more setting up.
const otherExamples = `import-monsters monsters.txt
correct-guess ogre --key size --value giant
remove-monsters goblin
tend maud
confirm-death maud
pause-fight
leave-pile "The ford"`

// orderExample returns the example of a command, or "" if it has none.
func orderExample(name string) string {
	if name == "create" {
		name = "new"
	}
	for line := range strings.SplitSeq(orderExamples+"\n"+otherExamples, "\n") {
		if first, _, _ := strings.Cut(line, " "); first == name {
			return line
		}
	}
	return ""
}
