package campaign

// commands is the one list of commands. Stored prompts refer to them by name, so a name never changes.
func commands() []Spec {
	return []Spec{
		spec[Create]("create", RefereeOnly, "Start the campaign."),
		spec[Configure]("configure", RefereeOnly, "Rename the campaign, keep notes, or let players see the odds."),
		spec[Answer]("answer", PlayersToo, "Answer an open question."),
		spec[Undo]("undo", RefereeOnly, "Take back an entry, and those that depend on it."),
		spec[Redo]("redo", RefereeOnly, "Restore what the last undo took back."),

		spec[AddCharacter]("add-character", RefereeOnly, "Add a character or a follower to the party."),

		spec[PrepareFight]("prepare-fight", RefereeOnly, "Save a fight for later, hidden from the players."),
		spec[StartFight]("start-fight", RefereeOnly, "Start a fight, or resume one."),
		spec[AddFoes]("add-foes", RefereeOnly, "Add foes to a fight."),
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
