use mlua::{Error, MultiValue, Result};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Library;
use super::args::{Callback, Name, argument, number_in};

/// Lua's numbers hold every whole number up to this.
pub const LARGEST_SEED: u64 = 1 << 53;

/// The rules draw from one generator and effects from another, so effects never change a deal.
pub struct Streams {
    rules: Pcg64Mcg,
    effects: Pcg64Mcg,
}

fn text_of(generator: &Pcg64Mcg) -> String {
    format!("{:032x}", generator.state())
}

fn parse(state: &str) -> Result<Pcg64Mcg> {
    let number = u128::from_str_radix(state, 16).ok().filter(|_| state.len() == 32);
    number
        .map(Pcg64Mcg::new)
        .ok_or_else(|| Error::runtime("that is not a state from math.getRandomState"))
}

impl Streams {
    pub fn new(seed: u64) -> Self {
        Self { rules: Pcg64Mcg::seed_from_u64(seed), effects: Pcg64Mcg::seed_from_u64(!seed) }
    }

    /// Both states, for a checkpoint.
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.rules.state().to_le_bytes(), self.effects.state().to_le_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ([rules, effects], []) = bytes.as_chunks() else { return None };
        let [rules, effects] =
            [rules, effects].map(|state| Pcg64Mcg::new(u128::from_le_bytes(*state)));
        Some(Self { rules, effects })
    }
}

argument!(Bound(f64) = |value| number_in(-(LARGEST_SEED as f64)..=LARGEST_SEED as f64, &value));

/// The range is mapped here, since `rand` does not promise to keep its own mapping the same.
fn draw(generator: &mut Pcg64Mcg, bounds: (Option<Bound>, Option<Bound>)) -> Result<f64> {
    let mut unit = || (generator.next_u64() >> 11) as f64 / LARGEST_SEED as f64;
    let (low, high) = match bounds {
        (None, None) => return Ok(unit()),
        (Some(high), None) => (1.0, high.0.floor()),
        (Some(low), Some(high)) => (low.0.ceil(), high.0.floor()),
        (None, Some(_)) => return Err(Error::runtime("the lower bound is nil")),
    };
    if low > high {
        return Err(Error::runtime(format!("no whole number lies from {low} to {high}")));
    }
    Ok(low + (unit() * (high - low + 1.0)).floor())
}

pub fn register(math: &Library) -> Result<()> {
    math.add_with_lua(
        "__withSteadyRandom",
        |lua, host, (Callback(work), args): (_, MultiValue)| {
            host.watch.ensure_native_stack()?;
            let fixed = Pcg64Mcg::new(!host.random.borrow().rules.state());
            let own = std::mem::replace(&mut host.random.borrow_mut().effects, fixed);
            let answers = host.stacks.call::<MultiValue>(lua, work, args);
            host.random.borrow_mut().effects = own;
            answers
        },
    )?;
    math.add("random", |host, bounds| draw(&mut host.random.borrow_mut().rules, bounds))?;
    math.add("effectRandom", |host, bounds| draw(&mut host.random.borrow_mut().effects, bounds))?;
    math.add("randomseed", |host, Bound(seed): Bound| {
        host.random.borrow_mut().rules = Streams::new(seed as i64 as u64).rules;
        Ok(())
    })?;
    math.add("getRandomState", |host, ()| Ok(text_of(&host.random.borrow().rules)))?;
    math.add("setRandomState", |host, Name(state): Name| {
        host.random.borrow_mut().rules = parse(&state)?;
        Ok(())
    })
}

/// Short enough to read off the workbench and type.
pub fn short_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}
