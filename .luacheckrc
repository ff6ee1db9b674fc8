std = 'luajit'
max_line_length = false -- StyLua wraps code, and a type annotation can't be wrapped
self = false
exclude_files = { 'target', 'dist' }
globals = { 'gSounds' }
read_globals = {
  'Class', 'Timer', 'audio', 'graphics', 'input', 'live', 'storage', 'window', '__bot',
  '__mods', 'tr', 'traceback',
  math = { fields = { 'effectRandom', 'getRandomState', 'setRandomState', '__withSteadyRandom' } },
}

-- Definitions declare the globals, and their functions have no bodies.
files['scripts/types'] = {
  unused = false,
  globals = {
    'Class', 'Timer', 'audio', 'graphics', 'input', 'live', 'math', 'storage', 'window', '__bot',
  '__mods', 'tr', 'traceback',
  },
}

-- The host's own Lua builds the sandbox, so it sets the globals that scripts only read.
files['src/runtime/lua'] = { ignore = { '121', '122' } }
