package problem

// Sweep is what follows the core: the extremes that it has no room for, and then
// every place, turn and size. Each list stands in the order of importance.
type Sweep struct {
	Large, Small []Recipe
	// Pace is about how many small cases cost as much as a large one.
	Pace int
}

// Series returns a kind at one size, with each of the seeds.
func Series(kind string, s Size, seeds ...uint64) []Recipe {
	list := make([]Recipe, len(seeds))
	for i, seed := range seeds {
		list[i] = Recipe{kind, s, seed}
	}
	return list
}

// Scatter returns the index that comes i-th when all n are visited in a mixed order.
func Scatter(i, n int) int {
	// A stride near the golden section of n spreads any first few evenly. One with
	// no factor in common with n reaches each index once.
	stride := int64(n)*618/1000 + 1
	for gcd(stride, int64(n)) != 1 {
		stride++
	}
	return int(int64(i) * stride % int64(n))
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Scattered returns the recipes in a fixed, mixed order, so that the first few differ widely.
func Scattered(list []Recipe) []Recipe {
	mixed := make([]Recipe, len(list))
	for i := range mixed {
		mixed[i] = list[Scatter(i, len(list))]
	}
	return mixed
}

// InTurn takes one recipe from each list in turn, until all are used up.
func InTurn(lists ...[]Recipe) []Recipe {
	longest := 0
	for _, list := range lists {
		longest = max(longest, len(list))
	}
	var all []Recipe
	for i := range longest {
		for _, list := range lists {
			if i < len(list) {
				all = append(all, list[i])
			}
		}
	}
	return all
}
