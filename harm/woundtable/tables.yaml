gore: mild

wound_tables:
  slashing:
    light:
      - {place: hand, text: "A shallow cut across the back of the hand.", gory: "The back of the hand is laid open, and the grip turns slick."}
      - {place: hand, text: "A finger is nicked to the knuckle.", gory: "A flap of skin hangs from one finger."}
      - {place: head, text: "A thin red line opens along the cheek.", gory: "A cut across the face sheets the jaw with blood."}
      - {place: head, text: "The edge kisses the neck, an inch from worse."}
      - {place: head, text: "An ear is notched.", gory: "An ear is split, and bleeds down the collar."}
      - {place: eyes, text: "A cut on the brow drips into one eye."}
      - {place: torso, text: "A long scratch follows the line of a rib."}
      - {place: arm, text: "A stinging cut runs down the {place}."}
      - {place: leg, text: "The tip scores the {place} above the knee."}
      - "A cut to the {place}, longer than it is deep."
    serious:
      - {place: leg, text: "A tendon in the {place} is cut, and the foot drags.", gory: "A tendon parts in the {place} and curls up under the skin."}
      - {place: leg, text: "A deep gash crosses the thigh of the {place}.", gory: "The thigh of the {place} gapes to the muscle."}
      - {place: eyes, text: "A cut from brow to cheek closes one eye.", gory: "The edge drags across an eye and fills the socket with blood."}
      - {place: head, text: "The scalp is cut from temple to crown.", gory: "A hand's breadth of scalp is peeled back."}
      - {place: arm, text: "The blow bites into the shoulder, and the {place} sags.", gory: "The shoulder of the {place} is cloven to the joint."}
      - {place: arm, text: "The {place} is cut from elbow to wrist.", gory: "The {place} is opened from elbow to wrist, and bone shows."}
      - {place: hand, text: "The palm is cut so deep that the fingers will not close."}
      - {place: torso, text: "A cut under the ribs just reaches the liver.", gory: "Dark blood wells from a cut that has nicked the liver."}
      - "A deep cut to the {place} that will need stitches."
    lethal:
      - {place: head, text: "The throat is cut, and a hand is all that holds it closed.", gory: "The throat is opened, and each breath bubbles."}
      - {place: torso, text: "A cut across the belly folds the body in two.", gory: "The belly is opened from hip to hip, and its coils slide out."}
      - {place: arm, text: "The {place} is cut nearly through.", gory: "The {place} swings from a strap of muscle."}
      - {place: leg, text: "The great vein of the {place} is cut.", gory: "Blood leaps from the {place} with every heartbeat."}
      - "The edge goes deep into the {place}, and the bleeding will not slow."
      - {place: arm, lasting: true, text: "The {place} is lost at the elbow.", gory: "The {place} comes off at the elbow, its fingers still working."}
      - {place: hand, lasting: true, text: "The hand is lost at the wrist.", gory: "The hand drops to the ground, and the wrist spouts."}
      - {place: leg, lasting: true, text: "The {place} is lost below the knee.", gory: "The {place} is hewn through below the knee and left standing in its boot."}
      - {place: head, lasting: true, text: "A cut across the throat takes the voice with it.", gory: "The jaw and throat are cloven together."}
      - {place: eyes, lasting: true, text: "One stroke puts out the light in both eyes."}
      - {place: torso, lasting: true, text: "A cut from shoulder to breastbone, too deep ever to knit straight.", gory: "The chest is split from the collarbone down, ribs and all."}
    killing:
      - {place: head, text: "One stroke across the neck ends it.", gory: "The head leaves the shoulders."}
      - {place: torso, text: "The edge goes in under the ribs, and keeps going.", gory: "The body is cloven from collar to belt."}
      - {place: eyes, text: "The cut goes through the eyes and what is behind them."}
      - "A last cut to the {place}, and the strength runs out."
  piercing:
    light:
      - {place: torso, text: "The point stops on the breastbone.", gory: "The point grates along the breastbone and leaves a furrow."}
      - {place: torso, text: "The thrust barely breaks the skin, but knocks its victim flat."}
      - {place: head, text: "The point glances off the skull.", gory: "The point skids round the skull, under the scalp."}
      - {place: eyes, text: "The point pricks the corner of an eye, which streams."}
      - {place: arm, text: "A jab in the meat of the {place}."}
      - {place: hand, text: "The web of the thumb is pricked through."}
      - {place: leg, text: "A finger's depth of the point goes into the {place}."}
      - "A small, neat hole in the {place}."
    serious:
      - {place: arm, text: "The point goes clean through the {place}.", gory: "The point passes between the bones of the {place} and stands out red beyond."}
      - {place: leg, text: "The thigh of the {place} is run through.", gory: "The {place} is spitted, and the point tears as it comes out."}
      - {place: leg, text: "The foot of the {place} is pinned to the ground."}
      - {place: hand, text: "The palm is pierced from front to back."}
      - {place: torso, text: "A stab in the side finds a kidney.", gory: "The point sinks into a kidney and comes out with a sucking sound."}
      - {place: torso, text: "The point slips under the ribs and grazes the gut."}
      - {place: eyes, text: "The point catches an eye, which swells shut.", gory: "The point rakes an eye, and it weeps blood."}
      - {place: head, text: "In at one cheek and out at the other.", gory: "The point goes through both cheeks and takes teeth with it."}
      - "A deep puncture in the {place} that bleeds inward."
    lethal:
      - {place: head, text: "The point passes through the neck.", gory: "The neck is run through, and blood comes out at the mouth."}
      - {place: torso, text: "A low thrust finds the artery in the groin.", gory: "The groin is pierced, and the ground is red in moments."}
      - {place: torso, text: "A lung is pierced, and every breath whistles.", gory: "Pink froth blows from a hole in the chest."}
      - {place: torso, text: "The point grazes the heart, which stumbles on.", gory: "The point lodges against the heart and twitches with its beat."}
      - "The point is driven deep into the {place}, and opens an artery."
      - {place: eyes, lasting: true, text: "An eye is put out.", gory: "The point bursts an eye and grates on the bone behind."}
      - {place: torso, lasting: true, text: "The point reaches the spine, and the legs go slack."}
      - {place: torso, lasting: true, text: "A lung is pierced through, and will never fill again."}
      - {place: arm, lasting: true, text: "The nerves of the {place} are cut at the armpit, and it hangs dead."}
      - {place: hand, lasting: true, text: "The wrist is pierced, and the hand curls up for good."}
      - {place: leg, lasting: true, text: "The point wrecks the knee of the {place}.", gory: "The point goes in behind the knee of the {place} and pushes the cap out."}
    killing:
      - {place: torso, text: "The point finds the heart.", gory: "The point goes through the heart and out at the back."}
      - {place: head, text: "The point goes up under the jaw."}
      - {place: eyes, text: "The point goes in at an eye.", gory: "The point goes in at an eye and rings on the back of the skull."}
      - "The point sinks into the {place} as far as it will go."
  bludgeoning:
    light:
      - {place: torso, text: "Half dodged, the blow still drives the breath out."}
      - {place: arm, text: "The {place} goes numb to the fingertips."}
      - {place: head, text: "Two teeth are loosened.", gory: "Teeth are spat out in a string of blood."}
      - {place: head, text: "The jaw snaps shut on the tongue.", gory: "The tongue is bitten half through."}
      - {place: eyes, text: "A black eye, rising fast."}
      - {place: hand, text: "A rap on the knuckles that splits the skin."}
      - {place: leg, text: "A crack on the shin of the {place}."}
      - "A bruise on the {place} that will turn every colour."
    serious:
      - {place: leg, text: "The foot of the {place} is broken.", gory: "The small bones of the foot crunch, and the {place} will not bear weight."}
      - {place: leg, text: "The knee of the {place} buckles sideways.", gory: "The knee of the {place} bends the wrong way with a wet crack."}
      - {place: arm, text: "The {place} is knocked out of its shoulder."}
      - {place: arm, text: "A bone snaps in the {place}.", gory: "The {place} snaps, and a white end tents the skin."}
      - {place: torso, text: "Three ribs crack.", gory: "Ribs give way, and grind with every breath."}
      - {place: torso, text: "The collarbone breaks like a stick."}
      - {place: head, text: "The jaw is broken.", gory: "The jaw is knocked askew and hangs open."}
      - {place: eyes, text: "The bone around one eye is cracked, and everything is double."}
      - {place: hand, text: "Three fingers are broken."}
      - "Something cracks in the {place}."
    lethal:
      - {place: head, text: "The skull is cracked, and the eyes roll back.", gory: "The skull dents, and blood runs from the ears."}
      - {place: torso, text: "A blow to the groin breaks the pelvis.", gory: "The groin is crushed, and the pelvis with it."}
      - {place: torso, text: "The ribs are driven in on the lungs.", gory: "The chest caves, and blood comes up with each cough."}
      - "The {place} is crushed, and swells with bleeding that cannot be seen."
      - {place: head, lasting: true, text: "The skull is broken, and some of what it held is gone for good.", gory: "The skull is stove in like an eggshell."}
      - {place: torso, lasting: true, text: "The back is broken."}
      - {place: arm, lasting: true, text: "The {place} is shattered past setting.", gory: "The {place} is beaten to a sleeve of splinters."}
      - {place: hand, lasting: true, text: "The hand is crushed past saving.", gory: "The hand is mashed flat."}
      - {place: leg, lasting: true, text: "The {place} is shattered past setting.", gory: "The {place} bursts at the shin, and shards of bone stand out of it."}
    killing:
      - {place: head, text: "The blow lands square on the temple.", gory: "The skull bursts."}
      - {place: head, text: "The neck breaks."}
      - {place: torso, text: "The chest is crushed, and the heart with it."}
      - "The blow breaks the {place} and everything behind it."
  fire:
    light:
      - {place: head, text: "Eyebrows and hair go up in a flash."}
      - {place: hand, text: "Blisters rise across the hand."}
      - "The {place} is scorched an angry red."
    serious:
      - {place: arm, text: "The {place} is burned from wrist to shoulder.", gory: "The skin of the {place} slips off like a wet glove."}
      - {place: torso, text: "A breath of flame sears the lungs."}
      - {text: "A wide, weeping burn covers the {place}.", gory: "Cloth and skin fuse together on the {place}."}
    lethal:
      - {text: "The {place} is burned too deep to hurt.", gory: "The {place} blackens, splits and goes on smoking."}
      - {lasting: true, text: "The fire leaves the {place} a mass of scars.", gory: "The {place} is charred to the bone."}
      - {place: eyes, lasting: true, text: "The heat takes the sight from both eyes."}
    killing:
      - {text: "The flames close over everything.", gory: "What is left goes on burning for some time."}
  cold:
    light:
      - {place: hand, text: "The fingers turn white and clumsy."}
      - "Frost furs the {place}, and burns as it thaws."
    serious:
      - {place: leg, text: "The foot of the {place} freezes hard as wood."}
      - {text: "Frostbite sinks deep into the {place}.", gory: "The {place} comes up in black blisters."}
    lethal:
      - "The cold spreads inward from the {place}, and the shivering stops."
      - {lasting: true, text: "The {place} is frozen past thawing.", gory: "The {place} freezes through and cracks like pond ice."}
    killing:
      - "The last breath hangs in the air as frost."
  lightning:
    light:
      - "A jolt leaves the {place} twitching."
      - {place: head, text: "Ears ring, and the mouth tastes of copper."}
    serious:
      - "A burn like a fern leaf branches across the {place}."
      - {place: arm, text: "The {place} clenches so hard that a muscle tears."}
    lethal:
      - {place: torso, text: "The heart loses its beat and cannot find it."}
      - {text: "The bolt goes in at the {place} and out through the heels.", gory: "The bolt cooks a path through the {place}, and steam comes out."}
      - {lasting: true, text: "The nerves of the {place} are burned out."}
    killing:
      - "A white flash, and the heart stops."
  acid:
    light:
      - "A spatter pits the {place} with small, smarting holes."
      - {place: eyes, text: "The fumes leave both eyes streaming."}
    serious:
      - {text: "A patch of the {place} is eaten raw.", gory: "The {place} foams, and the skin runs."}
      - {place: hand, text: "The palm is stripped of its skin."}
    lethal:
      - {text: "It eats into the {place} and does not stop.", gory: "The {place} sloughs away in grey strings."}
      - {lasting: true, text: "The {place} is eaten past mending.", gory: "Bare, pitted bone shows where the {place} was whole."}
    killing:
      - {text: "It eats its way to something vital.", gory: "The body slumps into its own froth."}
  poison:
    light:
      - "A cold sweat, and a throbbing in the {place}."
      - "The stomach turns over, and the ground tilts."
    serious:
      - {text: "The {place} swells tight and hot.", gory: "The {place} swells until the skin splits."}
      - "Cramps come in waves, with a fever behind them."
    lethal:
      - {text: "The breath grows short and the lips turn blue.", gory: "Blood and foam come up between locked teeth."}
      - {lasting: true, text: "The venom leaves a palsy in the {place} that will never lift."}
    killing:
      - "One long shudder, and no more."
  elemental:
    light:
      - "Flying grit scours the {place}."
      - "A buffet like a breaking wave, and the {place} takes the worst of it."
    serious:
      - "The {place} is wrenched as if by a millrace."
      - {text: "The blast strips the {place} raw.", gory: "The blast flays the {place} in ribbons."}
    lethal:
      - "The full force breaks over the {place}, and something gives way inside."
      - {lasting: true, text: "The {place} is ground like a stone in a flood."}
    killing:
      - "The body is flung down like a rag in a gale."
  magical:
    light:
      - "A pale handprint appears on the {place}, and aches."
      - "For a moment the {place} feels like someone else's."
    serious:
      - "The {place} ages thirty years in a breath."
      - {text: "Letters in no known script open on the {place}.", gory: "Letters carve themselves into the {place} from the inside."}
    lethal:
      - "Life drains out through the {place} like water from a cracked jug."
      - {lasting: true, text: "The {place} withers to something like driftwood."}
      - {lasting: true, text: "Part of the {place} turns to cloudy glass."}
    killing:
      - "The life goes out like a pinched wick."
  other:
    light:
      - "The {place} is scraped and sore."
      - "A knock to the {place}, more fright than harm."
    serious:
      - "The {place} is badly hurt, and every movement says so."
      - "Something tears in the {place}."
    lethal:
      - "A dreadful hurt to the {place}, and strength ebbs by the moment."
      - {lasting: true, text: "The {place} is ruined for good."}
    killing:
      - "It is more than the body can bear."

oracle:
  first: [ragged, hidden, numb, twisted, weeping, clean, swollen, crooked, burning, hollow,
          pinned, split, trembling, blackened, stubborn, sudden, loose, buried, mirrored, slow]
  second: [grip, breath, stride, sight, voice, balance, sinew, marrow, joint, pulse,
           face, spine, nerve, gut, hearing, skin, memory, sleep, pride, keepsake]
