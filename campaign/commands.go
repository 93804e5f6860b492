package campaign

// commands is the one list of commands. Stored prompts refer to them by name, so a name never changes.
func commands() []Spec {
	return []Spec{
		spec[Create]("create", RefereeOnly, "Start the campaign."),
		spec[Configure]("configure", RefereeOnly, "Rename the campaign, keep notes, or let players see the odds."),
		spec[ChangeRules]("change-rules", RefereeOnly, "Change the harm system, settings or tables from now on."),
		spec[Note]("note", PlayersToo, "Write a line in the log."),
		spec[Answer]("answer", PlayersToo, "Answer an open question."),
		spec[Undo]("undo", RefereeOnly, "Take back an entry, and those that depend on it."),
		spec[Redo]("redo", RefereeOnly, "Restore what the last undo took back."),

		spec[AddCharacter]("add-character", RefereeOnly, "Add a character or a follower to the party."),
		spec[EditCharacter]("edit-character", PlayersToo, "Change a sheet."),
		spec[LevelUp]("level-up", RefereeOnly, "Gain a level."),
		spec[Remove]("remove", RefereeOnly, "Take creatures out of the campaign."),

		spec[Hazard]("hazard", RefereeOnly, "Deal harm that has no attacker."),
		spec[Check]("check", PlayersToo, "Roll a save or a check."),
		spec[Ruling]("ruling", RefereeOnly, "Set a track or a condition by hand."),
		spec[SetWound]("set-wound", RefereeOnly, "Add, change or strike off a wound by hand."),
		spec[Describe]("describe", RefereeOnly, "Describe a wound: draw, consult the oracle, or type."),
		spec[SetMark]("mark", RefereeOnly, "Note a lasting change to any part, such as a graft."),

		spec[Skip]("skip", RefereeOnly, "Let time pass."),
		spec[RollOwed]("roll-owed", PlayersToo, "Make the rolls that blows have left waiting."),
		spec[Tend]("tend", PlayersToo, "Tend the dying."),
		spec[Remedy]("remedy", RefereeOnly, "Heal a wound by magic, or mend armour."),
		spec[Heal]("heal", RefereeOnly, "Restore hit points by magic."),
		spec[ConfirmDeath]("confirm-death", RefereeOnly, "Let a timer kill."),
		spec[SetTimer]("set-timer", RefereeOnly, "Set by hand how long a timer has left."),

		spec[PrepareFight]("prepare-fight", RefereeOnly, "Save a fight for later, hidden from the players."),
		spec[StartFight]("start-fight", RefereeOnly, "Start a fight, or resume one."),
		spec[AddFoes]("add-foes", RefereeOnly, "Add foes to a fight."),
		spec[SetSide]("set-side", RefereeOnly, "Set a side's surprise, retreat, front rank or members."),
		spec[EditFight]("edit-fight", RefereeOnly, "Rename a fight, or change its notes."),
		spec[Reveal]("reveal", RefereeOnly, "Show or hide foes, or give them an alias."),
		spec[Attack]("attack", PlayersToo, "Make one attack."),
		spec[NextRound]("next-round", RefereeOnly, "Begin the next round."),
		spec[Morale]("morale", RefereeOnly, "Check a side's morale."),
		spec[Flee]("flee", PlayersToo, "Flee the fight, or come back to it."),
		spec[PauseFight]("pause-fight", RefereeOnly, "Put the fight aside as it is."),
		spec[EndFight]("end-fight", RefereeOnly, "End the fight, and see its aftermath."),
		spec[CloseFight]("close-fight", RefereeOnly, "Clear away a fight and its foes."),
	}
}
