---@meta

---Makes a class. Calling the class makes an object and runs its `init`.
---`Class { __includes = Base }` inherits from one class or a list of them.
---@param definition? table
---@return any
function Class(definition) end

---The calls that have led to this one, with a line for each: `print(traceback())`.
---@return string
function traceback() end

---Like `math.random`, from a second stream. Effects and bots use it, so they never change a deal.
---@param low? integer
---@param high? integer
---@return number
function math.effectRandom(low, high) end

---Private. Calls `work`, during which `math.effectRandom` follows from where `math.random` stands.
---@param work function
---@param ... any
---@return any ...
function math.__withSteadyRandom(work, ...) end

---Where `math.random` stands, as text that can be saved.
---@return string
function math.getRandomState() end

---@param state string From `math.getRandomState`.
function math.setRandomState(state) end
