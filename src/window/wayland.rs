//! The displays as a Wayland compositor lays them out. winit gives a scale of 125% as 200%, and a
//! display that is turned as if it were not.

use smithay_client_toolkit::output::{OutputHandler, OutputInfo, OutputState};
use smithay_client_toolkit::reexports::client::globals::{GlobalListContents, registry_queue_init};
use smithay_client_toolkit::reexports::client::protocol::wl_output::WlOutput;
use smithay_client_toolkit::reexports::client::protocol::wl_registry::{Event, WlRegistry};
use smithay_client_toolkit::reexports::client::{Connection, Dispatch, QueueHandle};

/// None if this is no Wayland session.
pub fn outputs() -> Option<Vec<OutputInfo>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env().ok()?).ok()?;
    let mut listener = Listener(OutputState::new(&globals, &queue.handle()));
    queue.roundtrip(&mut listener).ok()?;
    listener.0.outputs().map(|output| listener.0.info(&output)).collect()
}

struct Listener(OutputState);

smithay_client_toolkit::delegate_output!(Listener);

impl OutputHandler for Listener {
    fn output_state(&mut self) -> &mut OutputState {
        &mut self.0
    }

    fn new_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
    fn update_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
    fn output_destroyed(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
}

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}
