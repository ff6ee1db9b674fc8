-- The released numbers, as a mod, so that tuning rules.lua changes no pinned game.

local rules = require 'rules'

rules.columns, rules.rows, rules.colors = 8, 8, 6
rules.matchLength, rules.specials = 3, true
rules.pointsPerTile, rules.waveBonus, rules.maxWaves, rules.pointsPerSpareMove = 50, 1, 50, 300
