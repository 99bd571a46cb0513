package say

import "fizzbuzz/app/core"

// Presets returns the presets as the page's menu offers them. Schools in some countries have their own word for sevens.
func Presets() []core.Preset {
	presets := core.Presets()
	for _, preset := range presets {
		if preset.Name == "sevens" {
			preset.Game.Rules[0].Word = Text("Buzz")
		}
	}
	return presets
}
