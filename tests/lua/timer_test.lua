local testing = require 'tools.testing'

local case, equal, fails = testing.case, testing.equal, testing.fails

local function nothing() end

-- A list, and a maker of callbacks that each add a word to it.
local function newLog()
  local log = {}
  return log, function(word)
    return function()
      table.insert(log, word)
    end
  end
end

case('a tween moves every field of every object, and ends exactly on the targets', function()
  local a, b = { x = 0, y = 8, z = 5 }, { 0.7 }
  Timer.tween(1, { [a] = { x = 100, y = 0 }, [b] = { 0.1 } })
  equal(a, { x = 0, y = 8, z = 5 }, 'before any update')
  Timer.update(0.25)
  equal(a, { x = 25, y = 6, z = 5 })
  Timer.update(5)
  equal({ a, b }, { { x = 100, y = 0, z = 5 }, { 0.1 } })
end)

case('finish is called once, with the fields on their targets', function()
  local box, seen = { x = 0 }, {}
  Timer.tween(0.1, { [box] = { x = 32 } }):finish(function()
    table.insert(seen, box.x)
  end)
  for _ = 1, 5 do
    Timer.update(1 / 60)
  end
  equal(seen, {})
  Timer.update(1 / 60)
  equal(seen, { 32 }, 'six sixtieths are a tenth, whatever the rounding')
  Timer.update(1)
  equal(seen, { 32 })
end)

case('a tween of nothing, or of no time, still finishes', function()
  local box, log, note = { x = 0 }, newLog()
  Timer.tween(0, { [box] = { x = 1 } }):finish(note 'instant')
  Timer.tween(1, {}):finish(note 'empty')
  Timer.update(0)
  equal({ box.x, log }, { 1, { 'instant' } })
  Timer.update(1)
  equal(log, { 'instant', 'empty' })
end)

case('a second finish replaces the first', function()
  local log, note = newLog()
  Timer.after(1, note 'after'):finish(note 'first'):finish(note 'second')
  Timer.update(1)
  equal(log, { 'after', 'second' })
end)

case('a newer tween takes over a field, and the older keeps the rest', function()
  local box, log, note = { x = 0, y = 0 }, newLog()
  Timer.tween(4, { [box] = { x = 40, y = 40 } }):finish(note 'older')
  Timer.update(1)
  Timer.tween(1, { [box] = { x = 0 } })
  Timer.update(0.5)
  equal(box, { x = 5, y = 15 })
  Timer.update(2.5)
  equal({ box, log }, { { x = 0, y = 40 }, { 'older' } })
end)

local function easedShare(easing, progress)
  local box = { x = 0 }
  Timer.tween(1, { [box] = { x = 1 } }):ease(easing)
  Timer.update(progress)
  return box.x
end

case('an easing is a name or a function', function()
  equal(easedShare('linear', 0.25), 0.25)
  equal(easedShare('inQuad', 0.5), 0.25)
  equal(easedShare('outQuad', 0.5), 0.75)
  equal(easedShare('inOutCubic', 0.25), 0.0625)
  equal(easedShare(math.sqrt, 0.25), 0.5)
  equal(easedShare(math.sin, 1), 1, 'the end is the target, whatever the function says')
end)

case('each named easing is a curve of its own', function()
  local nameByShare = { [easedShare('linear', 0.35)] = 'linear' }
  for curve in ('Quad Cubic Quart Quint Sine Expo Circ Back Bounce Elastic'):gmatch('%a+') do
    for _, side in ipairs { 'in', 'out', 'inOut' } do
      local share = easedShare(side .. curve, 0.35)
      equal(nameByShare[share], nil, side .. curve)
      nameByShare[share] = side .. curve
    end
  end
end)

case('after fires once, when its time is up', function()
  local log, note = newLog()
  Timer.after(1, note 'rang')
  Timer.update(0.75)
  equal(log, {})
  Timer.update(0.25)
  equal(log, { 'rang' })
  Timer.update(9)
  equal(log, { 'rang' })
end)

case('every keeps its beat through long and short updates', function()
  local log, note = newLog()
  Timer.every(1, note 'tick')
  Timer.update(3.5)
  equal(#log, 3)
  Timer.update(0.5)
  equal(#log, 4)
end)

case('limit ends an every, and then it finishes', function()
  local log, note = newLog()
  Timer.every(1, note 'tick'):limit(2):finish(note 'done')
  Timer.update(10)
  equal(log, { 'tick', 'tick', 'done' })
end)

case('remove stops a timer where it is, with no callback', function()
  local box, log, note = { x = 0 }, newLog()
  local tween = Timer.tween(1, { [box] = { x = 8 } }):finish(note 'tween')
  Timer.after(1, note 'after'):remove()
  Timer.update(0.5)
  tween:remove():remove()
  Timer.update(1)
  equal({ box.x, log }, { 4, {} })
end)

case('an every may remove itself', function()
  local count, handle = 0, nil
  handle = Timer.every(1, function()
    count = count + 1
    handle:remove()
  end)
  Timer.update(5)
  equal(count, 1)
end)

case('timers fire in the order that they fall due, and ties in the order made', function()
  local log, note = newLog()
  Timer.after(2, note 'late')
  Timer.after(1, note 'a')
  Timer.tween(1, {}):finish(note 'b')
  Timer.every(1, note 'c'):limit(1)
  Timer.update(2)
  equal(log, { 'a', 'b', 'c', 'late' })
end)

case('within one long update, the turns of a repeat fall between other timers', function()
  local log, note = newLog()
  Timer.after(2.5, note 'once')
  Timer.every(1, note 'tick')
  Timer.update(3)
  equal(log, { 'tick', 'tick', 'once', 'tick' })
end)

case("knife's groups are refused, and no timer is touched", function()
  local log, note = newLog()
  Timer.after(1, note 'kept')
  fails("can't take a `group`", function()
    Timer.clear({})
  end)
  fails("can't take a `group`", function()
    Timer.update(5, {})
  end)
  equal(log, {})
  Timer.update(1)
  equal(log, { 'kept' })
end)

case('a timer made in a callback starts counting at the next update', function()
  local log, note = newLog()
  Timer.after(1, function()
    Timer.after(0, note 'at once')
    Timer.after(1, note 'later')
  end)
  Timer.update(10)
  equal(log, {})
  Timer.update(0.5)
  equal(log, { 'at once' })
  Timer.update(0.5)
  equal(log, { 'at once', 'later' })
end)

case('clear in a callback drops what was due, and keeps what is made after it', function()
  local log, note = newLog()
  Timer.after(1, function()
    Timer.clear()
    Timer.after(1, note 'new')
  end)
  Timer.after(1, note 'old')
  Timer.update(1)
  equal(log, {})
  Timer.update(1)
  equal(log, { 'new' })
end)

case("a callback's error comes out of update, and the other timers go on", function()
  local log, note = newLog()
  Timer.after(1, function()
    error('broken callback')
  end)
  Timer.after(1, note 'next')
  fails('broken callback', function()
    Timer.update(1)
  end)
  Timer.update(0)
  equal(log, { 'next' })
end)

case('bad arguments fail at the call, and start nothing', function()
  local box = { x = 0, name = 'box' }
  local function refuses(text, call, first, second)
    fails(text, function()
      call(first, second)
    end)
  end
  for _, seconds in ipairs { -1, 0 / 0, math.huge, 'soon', {} } do
    refuses('Timer.tween', Timer.tween, seconds, { [box] = { x = 1 } })
    refuses('Timer.after', Timer.after, seconds, error)
    refuses('Timer.every', Timer.every, seconds, error)
    refuses('Timer.update', Timer.update, seconds)
  end
  refuses('0.001', Timer.every, 0, error)
  refuses('function', Timer.after, 1, nil)
  refuses('function', Timer.every, 1, 'tick')
  refuses('table', Timer.tween, 1, nil)
  refuses('must look like', Timer.tween, 1, { x = 1 })
  refuses('must look like', Timer.tween, 1, { [box] = 1 })
  refuses("'x'", Timer.tween, 1, { [box] = { x = 'far' } })
  refuses("'x'", Timer.tween, 1, { [box] = { x = 0 / 0 } })
  refuses("'name'", Timer.tween, 1, { [box] = { x = 1, name = 1 } })
  refuses("'missing'", Timer.tween, 1, { [box] = { x = 1, missing = 1 } })
  Timer.update(10)
  equal(box, { x = 0, name = 'box' })
end)

case('a handle refuses what makes no sense for it', function()
  local tween, after, every = Timer.tween(1, {}), Timer.after(1, nothing), Timer.every(1, nothing)
  for _, misuse in ipairs {
    { 'inOutQuad', tween.ease, tween, 'wobbly' },
    { 'only a tween can be eased', after.ease, after, 'linear' },
    { 'only Timer.every can be limited', tween.limit, tween, 2 },
    { 'from 1', every.limit, every, 0 },
    { 'whole number', every.limit, every, 1.5 },
    { 'function', tween.finish, tween, 'done' },
    { 'colon', tween.finish, nothing, nothing },
  } do
    fails(misuse[1], function()
      misuse[2](misuse[3], misuse[4])
    end)
  end
end)

case('an easing function must give a number', function()
  fails('a number from the easing function', function()
    easedShare(nothing, 0.5)
  end)
end)

case('update refuses to run inside a callback', function()
  Timer.after(0, function()
    Timer.update(1)
  end)
  fails("can't be called from a timer's callback", function()
    Timer.update(0)
  end)
end)
