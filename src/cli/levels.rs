//! What `--level` names: a number, a level's name, a range such as 3-7 or NAME..NAME, or all.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

use crate::api::StartOptions;
use crate::runtime::Vm;

#[derive(Clone)]
pub struct Levels(String);

impl Levels {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(text.parse::<i64>().unwrap_or(1) >= 1, "levels are numbered from 1");
        Ok(Self(text.to_owned()))
    }

    pub fn number(&self) -> Option<u32> {
        self.0.parse().ok()
    }

    pub fn name(&self) -> Option<String> {
        self.number().is_none().then(|| self.0.clone())
    }

    /// Every level of a list, or the one that a mode which makes its levels offers now.
    pub fn all(vm: &Vm, mode: Option<&str>) -> Result<RangeInclusive<u32>> {
        Ok(Self::on_offer(vm, mode)?.map_or(1..=u32::MAX, |number| number..=number))
    }

    /// The level that a mode offers now, if it makes its levels and so has no list of them.
    pub fn on_offer(vm: &Vm, mode: Option<&str>) -> Result<Option<u32>> {
        Ok(vm.call("hooks", "madeLevel", mode)?)
    }

    /// The number of the level of this name.
    pub fn named(&self, vm: &Vm, mode: &str) -> Result<Option<u32>> {
        let Some(name) = self.name() else { return Ok(None) };
        let names: Option<Vec<String>> = vm.call("hooks", "levelNames", mode)?;
        let listed = (1..).zip(names.unwrap_or_default()).find(|(_, other)| *other == name);
        Ok(listed.map(|(number, _)| number).or(vm.call("hooks", "madeLevel", (mode, name))?))
    }

    fn single(&self, vm: &Vm, mode: &str) -> Result<Option<u32>> {
        Ok(self.number().or(self.named(vm, mode)?))
    }

    fn range(&self, vm: &Vm, mode: &str) -> Result<Option<(u32, u32)>> {
        let Some((first, last)) = self.0.split_once("..") else {
            let ends = self.0.split_once('-');
            return Ok(ends.and_then(|(first, last)| first.parse().ok().zip(last.parse().ok())));
        };
        let [first, last] = [first, last].map(|end| Self(end.to_owned()).single(vm, mode));
        Ok(first?.zip(last?))
    }

    /// The levels that are meant, all of which the mode has. A name counts before a range.
    pub fn within(&self, vm: &Vm, mode: Option<&str>) -> Result<RangeInclusive<u32>> {
        let expect = |level, level_name| -> Result<()> {
            let mode = mode.map(str::to_owned);
            let options =
                StartOptions { mode, level: Some(level), level_name, ..Default::default() };
            vm.option_problem(&options)?.map_or(Ok(()), |problem| bail!(problem))
        };
        expect(1, None)?;
        let own = mode.unwrap_or("levels");
        match self.single(vm, own)?.map(|number| (number, number)).or(self.range(vm, own)?) {
            Some((first, last)) => {
                ensure!(first <= last, "the range {} is backwards", self.0);
                expect(first, None)?;
                expect(last, None)?;
                Ok(first..=last)
            }
            None if self.0 == "all" => Self::all(vm, mode),
            None => {
                expect(1, self.name())?;
                bail!("there is no level named '{}'", self.0)
            }
        }
    }
}
