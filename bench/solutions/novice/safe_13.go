//go:build ignore

package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func main() {
	sc := bufio.NewScanner(os.Stdin)
	sc.Split(bufio.ScanWords)
	sc.Scan()
	n, _ := strconv.Atoi(sc.Text())
	step := map[byte]int{'U': -n, 'D': n, 'L': -1, 'R': 1}

	next := make([]int, n*n)
	degree := make([]int, n*n)
	for i := range next {
		sc.Scan()
		word := sc.Text()
		k, _ := strconv.Atoi(word[:len(word)-1])
		next[i] = i + k*step[word[len(word)-1]]
		degree[next[i]]++
	}

	start := -1
	cur := 0
	for i, d := range degree {
		if d == 0 {
			start := i
			cur = start
		}
	}

	visited := make([]bool, n*n)
	left := n * n
	for !visited[cur] {
		visited[cur] = true
		left--
		cur = next[cur]
	}

	if left > 0 {
		fmt.Println("TOO SAFE")
	} else if start == -1 {
		fmt.Println("THIEF LOVE IT!")
	} else {
		fmt.Println(start/n+1, start%n+1)
	}
}
