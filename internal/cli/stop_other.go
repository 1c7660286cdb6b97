//go:build !linux

package cli

func relayStops() {}
