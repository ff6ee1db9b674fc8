//! What `--level` names: a number, a level's name, a range such as 3-7, or all.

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

    /// The number of the level of this name.
    pub fn named(&self, vm: &Vm, mode: &str) -> Result<Option<u32>> {
        let names: Option<Vec<String>> = vm.call("hooks", "levelNames", mode)?;
        let mut numbered = (1..).zip(names.unwrap_or_default());
        Ok(numbered.find(|(_, name)| Some(name) == self.name().as_ref()).map(|(number, _)| number))
    }

    fn range(&self) -> Option<(u32, u32)> {
        let (first, last) = self.0.split_once("..").or(self.0.split_once('-'))?;
        Some((first.parse().ok()?, last.parse().ok()?))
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
        let single = self.number().or(self.named(vm, mode.unwrap_or("levels"))?);
        match single.map(|number| (number, number)).or(self.range()) {
            Some((first, last)) => {
                ensure!(first <= last, "the range {} is backwards", self.0);
                expect(first, None)?;
                expect(last, None)?;
                Ok(first..=last)
            }
            None if self.0 == "all" => Ok(1..=u32::MAX),
            None => {
                expect(1, self.name())?;
                bail!("there is no level named '{}'", self.0)
            }
        }
    }
}
