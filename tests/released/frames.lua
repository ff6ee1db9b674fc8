-- A mod for the rule sets whose timing is pinned too.
-- luacheck: globals COUNTS_FRAMES

COUNTS_FRAMES = true
