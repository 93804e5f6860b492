package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// byWord turns lists of words into a table that looks each one up.
func byWord[T comparable](lists map[T]string) func() map[string]T {
	return sync.OnceValue(func() map[string]T {
		table := map[string]T{}
		for meaning, list := range lists {
			for _, word := range words(list) {
				table[word] = meaning
			}
		}
		return table
	})
}

var kindByWord = byWord(map[sheet.Kind]string{
	sheet.Slashing: "claw talon rake slash blade scythe scimitar sabre saber cleaver pincer pinch nip mandible whip lash broadsword shortsword glaive polearm hatchet cutlass axes",
	sheet.Piercing: "bite fang jaw tooth beak peck sting stinger horn gore tusk antler spine spike quill thorn barb arrow bolt dart trident harpoon " +
		"knife pick rapier proboscis needle shortbow",
	sheet.Bludgeoning: "fist punch slam blow kick hoof stomp trample butt ram tail tentacle tendril constrict constriction squeeze crush hug bash bludgeon smash " +
		"wing boulder stone hammer cudgel branch limb pseudopod flipper trunk swat buffet charge quarterstaff vine strangle choke grab",
	"fire":        "fire flame fireball burn heat incinerate steam fiery flaming",
	"cold":        "cold frost freeze chill",
	"lightning":   "lightning shock electric",
	"acid":        "acid acidic dissolve corrosive",
	"poison":      "poison venom spore",
	"elemental":   "breath whirlwind wind spray spit",
	sheet.Magical: "ray beam magic spell drain gaze wail touch",
})

var sizeByWord = byWord(map[sheet.Size]string{
	"small": "rat bat cat sprite pixie imp fairy stirge hawk falcon owl raven crow weasel ferret rabbit toad frog homunculus kitten piranha",
	"wolf":  "wolf dog hound jackal hyena fox baboon kobold halfling gnome gremlin lynx eagle",
	sheet.Human: "man men woman human elf dwarf orc goblin hobgoblin gnoll bugbear bandit knight noble wizard witch hag vampire ghost ghoul ghast wight wraith spectre specter " +
		"lich mummy zombie skeleton shadow medusa harpy dryad nymph doppelganger doppleganger doppelgänger werewolf wererat panther leopard cheetah jaguar",
	"ogre":     "ogre troll minotaur bear pony mule donkey lion tiger gorilla ape yeti owlbear werebear",
	"horse":    "horse warhorse camel centaur pegasus unicorn griffon griffin hippogriff bison bull ox cattle moose elk",
	"giant":    "giant cyclops ettin treant titan rhinoceros hippopotamus",
	"elephant": "elephant mammoth mastodon tyrannosaurus rex triceratops stegosaurus",
	"whale":    "whale kraken leviathan",
})

var sizeByLabel = byWord(map[sheet.Size]string{
	"small": "t tiny", "wolf": "s small", sheet.Human: "m medium man", "ogre": "l large", "giant": "h huge", "elephant": "g gargantuan", "whale": "colossal",
})

func (r *reading) readSize() {
	size, why := r.inferSize()
	r.m.Size = size
	r.guess("size", string(size), why)
}

func (r *reading) inferSize() (sheet.Size, string) {
	if stated := words(r.fields[keySize]); len(stated) > 0 {
		if size := cmp.Or(sizeByLabel()[stated[0]], sizeByWord()[stated[0]]); size != "" {
			return size, "from its size, " + input.Quote(r.fields[keySize])
		}
	}
	// Books file "Giant Rat" under "Rat, Giant", so the noun is the last word before any comma.
	family, kind, _ := strings.Cut(outsideBrackets(r.m.Name), ",")
	named, all := words(family), words(kind+" "+family)
	overgrown := len(all) > 1 && slices.ContainsFunc(all[:len(all)-1], func(word string) bool {
		return word == "giant" || word == "dire" || word == "huge" || word == "large" || word == "great"
	})
	if len(named) > 0 && !overgrown {
		size := sizeByWord()[named[len(named)-1]]
		if breed := words(kind); size == "small" && len(breed) > 0 { // "Cat, Lion"
			size = cmp.Or(sizeByWord()[breed[len(breed)-1]], size)
		}
		if size != "" && (size != "small" || r.m.HD.Whole < 3) {
			return size, "from its name"
		}
	}
	return sizeByHitDice(r.m.HD.Whole), "from its Hit Dice"
}

func sizeByHitDice(whole int) sheet.Size {
	for _, step := range [...]struct {
		upTo int
		size sheet.Size
	}{{0, "small"}, {3, sheet.Human}, {5, "ogre"}, {9, "horse"}, {13, "giant"}, {24, "elephant"}} {
		if whole <= step.upTo {
			return step.size
		}
	}
	return "whale"
}

func isPhysical(kind sheet.Kind) bool {
	return kind == sheet.Slashing || kind == sheet.Piercing || kind == sheet.Bludgeoning
}

// namesake returns the catalogue's weapon, or else the kind of harm, that an attack's name suggests.
func namesake(name string) (like sheet.Weapon, found bool) {
	catalogue, said := sheet.DefaultTables().Weapons, words(name)
	if weapon, ok := catalogue[strings.Replace(name, "shortsword", "short sword", 1)]; ok {
		return weapon, true
	}
	for _, word := range slices.Backward(said) {
		if weapon, ok := catalogue[word]; ok {
			return weapon, true
		}
		if kind := kindByWord()[word]; kind != "" && (!found || !isPhysical(like.Kinds[0]) && !isPhysical(kind) || word == "lightning") {
			like, found = sheet.Weapon{Kinds: []sheet.Kind{kind}}, true // "fire breath" is fire
		}
	}
	if !found && slices.Contains(said, "weapon") {
		return sheet.Weapon{Kinds: []sheet.Kind{sheet.Slashing}, Class: sheet.MediumWeapon}, true
	}
	return like, found
}

// isBlow reports whether an attack of that name deals damage, even if the block does not say how much.
func isBlow(name string) bool {
	like, found := namesake(name)
	return found && isPhysical(like.Kinds[0]) && len(words(name)) <= 2 && !strings.Contains(name, "paraly")
}

// isSpecial reports whether an attack of that name is made only now and then, whatever its damage.
func isSpecial(name string) bool {
	return slices.ContainsFunc(words(name), func(word string) bool {
		return word == "breath" || word == "hug" || word == "gaze" || word == "spell" || word == "special" || word == "swallow"
	})
}

// arm makes a weapon of an attack. It reports false if the damage is past the limits.
func arm(p phrase) (w sheet.Weapon, guesses []Guess, ok bool) {
	like, known := namesake(p.name)
	w = sheet.Weapon{Name: cmp.Or(input.Brief(p.name), "attack"), Kinds: like.Kinds, Hands: max(1, like.Hands), Parts: 1}
	if w.Damage, ok = p.damage.expr(); p.hasRoll && !ok {
		return w, nil, false
	}
	if !p.hasRoll {
		if w.Damage = like.Damage; w.Damage.IsZero() {
			w.Damage = dice.Of(1, 6)
		}
		w.Damage = w.Damage.Plus(min(max(p.plus, -mostBonus), mostBonus))
		guesses = append(guesses, Guess{Key: "damage", Value: w.Damage.String(), Why: "the block gives no dice"})
	}
	why := "from its name"
	if !known {
		w.Kinds, why = []sheet.Kind{sheet.Bludgeoning}, "its name suggests none"
	}
	guesses = append(guesses, Guess{Key: "kinds", Value: w.KindsText(), Why: why})
	return w, append(guesses, weigh(&w, like)), true
}

// weigh gives a weapon the class, or the severity, that its damage suggests.
func weigh(w *sheet.Weapon, like sheet.Weapon) Guess {
	const mostImprovised, mostLight, mostMedium = 3, 6, 11
	most, _ := w.Damage.Max()
	why := fmt.Sprintf("from its damage, %s", w.Damage)
	if !isPhysical(w.Kinds[0]) {
		switch w.Severity = sheet.Serious; {
		case most <= mostImprovised:
			w.Severity = sheet.Light
		case most > mostMedium:
			w.Severity = sheet.Lethal
		}
		return Guess{Key: "severity", Value: w.Severity.String(), Why: why}
	}
	usual := mostMedium
	if !like.Damage.IsZero() {
		usual, _ = like.Damage.Max()
		usual += 2
	}
	switch {
	case like.Class != "" && most > mostImprovised && most <= usual:
		w.Class, why = like.Class, "from its name"
	case most <= mostImprovised:
		w.Class = sheet.Improvised
	case most <= mostLight:
		w.Class = sheet.LightWeapon
	case most <= mostMedium && (like.Class == "" || most < 10):
		w.Class = sheet.MediumWeapon
	default:
		w.Class = sheet.HeavyWeapon
	}
	return Guess{Key: "class", Value: string(w.Class), Why: why}
}
