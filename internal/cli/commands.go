package cli

import "github.com/spf13/cobra"

var commands = []func(*terminal) *cobra.Command{
	newBalance,
	newBestiary,
	newAdvise,
	newBody,
	newCompare,
	newDist,
	newCampaign,
	newChase,
	newRest,
	newImport,
	newOdds,
	newExample,
	newExpedition,
	newFight,
	newRoll,
	newRules,
	newSchema,
	newTrip,
	newServe,
}
