package main

// suite is one table of measurements. Each has a file of its own.
type suite struct {
	name string
	run  func(*lab)
}

var suites = []suite{
	{"dice", benchDice},
	{"simulate", benchSimulate},
	{"odds", benchOdds},
	{"server", benchServer},
	{"pages", benchPages},
	{"api", benchAPI},
	{"store", benchLongLog},
	{"between", benchBetween},
	{"import", benchImport},
	{"lab", benchLab},
	{"expedition", benchExpedition},
	{"growth", benchGrowth},
}
