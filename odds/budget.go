package odds

// What a simulation's tables may take, in bytes. Past that they are forgotten, which never changes a result.
const (
	sharedBudget = 96 << 20 // among the workers
	leastBudget  = 24 << 20 // for each

	// A crowd of different sheets needs more, or its tables would be forgotten before they were used again.
	budgetPerKind = 320 << 10
	crowdBudget   = 112 << 20 // among the workers, of whom there are then fewer
)

func (m *model) crowdNeeds() int {
	if m.untabled {
		return 0
	}
	return min(len(m.kinds)*budgetPerKind, crowdBudget)
}

// budget returns what each of so many workers may take.
func (m *model) budget(workers int) int {
	return max(sharedBudget/workers, leastBudget, m.crowdNeeds())
}

func (m *model) mostWorkers() int {
	if m.crowdNeeds() <= leastBudget {
		return MaxWorkers
	}
	return crowdBudget / m.crowdNeeds()
}
