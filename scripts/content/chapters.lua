-- The six chapters of the game's levels. Each draws a figure of its own on the map.

local registry = require 'registry'

require 'engine.levels.chapters'

---@param name string
---@param glow Color
---@param clouds? Color
---@return Sky
local function skyOf(name, glow, clouds)
  local path = 'assets/images/sky/' .. name .. '-%s.svg'
  return {
    backdrop = path:format('backdrop'),
    land = path:format('land'),
    orb = path:format('orb'),
    glow = glow,
    clouds = clouds or false,
  }
end

-- The moon, half over the horizon.
registry.chapters:register('moonrise', {
  title = tr.mark('Moonrise'),
  first = 'first-light',
  -- stylua: ignore
  path = {
    { 0, 1 }, { 0.08, 0.62 }, { 0.18, 0.32 }, { 0.3, 0.1 }, { 0.43, 0 },
    { 0.57, 0 }, { 0.7, 0.1 }, { 0.82, 0.32 }, { 0.92, 0.62 }, { 1, 1 },
  },
  links = { { 1, 10 } },
})

-- A telescope on its tripod.
registry.chapters:register('observatory', {
  title = tr.mark('The Observatory'),
  first = 'frozen-pond',
  sky = skyOf('desert', { 0.42, 0.45, 0.53 }),
  -- stylua: ignore
  path = {
    { 0.02, 0.72 }, { 0.18, 0.42 }, { 0.4, 0.24 }, { 0.63, 0.08 }, { 0.86, 0 },
    { 0.92, 0.44 }, { 0.7, 0.5 }, { 0.48, 0.6 }, { 0.34, 1 }, { 0.62, 1 },
  },
  links = { { 1, 8 }, { 8, 10 } },
})

-- The Big Dipper, which points at the pole star.
registry.chapters:register('far-north', {
  title = tr.mark('The Far North'),
  first = 'heart-of-a-comet',
  sky = skyOf('north', { 0.43, 0.72, 0.57 }),
  -- stylua: ignore
  path = {
    { 0, 0.6 }, { 0.12, 0.28 }, { 0.26, 0.26 }, { 0.4, 0.46 }, { 0.44, 0.96 },
    { 0.62, 1 }, { 0.66, 0.5 }, { 0.74, 0.16 }, { 0.87, 0.36 }, { 1, 0.04 },
  },
  links = { { 4, 7 } },
})

-- A kite with its tail.
registry.chapters:register('above-the-clouds', {
  title = tr.mark('Above the Clouds'),
  first = 'cloud-nine',
  sky = skyOf('clouds', { 0.7, 0.46, 0.07 }, { 1, 0.61, 0.56 }),
  music = 'voyage',
  -- stylua: ignore
  path = {
    { 0, 1 }, { 0.1, 0.62 }, { 0.22, 0.96 }, { 0.33, 0.6 }, { 0.45, 0.9 },
    { 0.56, 0.56 }, { 0.78, 0 }, { 1, 0.36 }, { 0.86, 0.96 }, { 0.79, 0.46 },
  },
  links = { { 6, 9 }, { 6, 10 }, { 7, 10 }, { 8, 10 } },
})

-- A fish.
registry.chapters:register('star-sea', {
  title = tr.mark('The Star Sea'),
  first = 'star-sea',
  sky = skyOf('deep', { 0.58, 0.25, 0.66 }),
  music = 'voyage',
  -- stylua: ignore
  path = {
    { 0.02, 0.96 }, { 0.02, 0.04 }, { 0.2, 0.5 }, { 0.37, 0.14 }, { 0.58, 0 },
    { 0.8, 0.12 }, { 0.98, 0.5 }, { 0.8, 0.88 }, { 0.58, 1 }, { 0.37, 0.86 },
  },
  links = { { 1, 3 }, { 3, 10 } },
})

-- An orbit that comes in to land.
registry.chapters:register('the-moon', {
  title = tr.mark('The Moon'),
  first = 'touchdown',
  sky = skyOf('lunar', { 0.09, 0.35, 0.86 }),
  music = 'voyage',
  -- stylua: ignore
  path = {
    { 0, 0.8 }, { 0.12, 0.28 }, { 0.34, 0.02 }, { 0.6, 0 }, { 0.84, 0.12 },
    { 0.98, 0.55 }, { 0.8, 0.96 }, { 0.53, 1 }, { 0.3, 0.72 }, { 0.56, 0.48 },
  },
  ending = tr.mark(
    'You followed the moonlight all the way up. From here, home is one more gem in the sky.'
  ),
})
