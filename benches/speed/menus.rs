//! A frame of the title screen and of the map, as the levels grow in number.

use crate::releases::Release;

/// Prints the milliseconds of each, with all levels but the last won.
const SCRIPT: &str = "local levels, won = require('registry').levels.list, {}
for number = 1, #levels - 1 do won[levels[number].name] = { stars = 2, score = 1000 } end
storage.set('levels', won)
local game = require('main')()
game:start {}
local function time()
  for _ = 1, 20 do game:update(0.1) game:draw() end
  local started = os.clock()
  for _ = 1, 100 do game:update(1 / 60) game:draw() end
  return (os.clock() - started) * 10
end
local title = time()
game:showMap('levels')
print(('title %.2f ms, map %.2f ms'):format(title, time()))";

pub fn measure() {
    let [new, old] = Release::both();
    for levels in [60, 300, 3000] {
        let [new, old] = [&new, &old].map(|release| {
            release.pad_levels("levels.lua", levels);
            release.write("menus.lua", SCRIPT);
            release.run("run menus.lua --mod levels.lua --timeout 600").trim().to_owned()
        });
        println!("  {levels} levels: {new}; release 2: {old}");
    }
}
