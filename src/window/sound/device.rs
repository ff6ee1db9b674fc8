//! Keeps a stream open on the system's default sound device, as that comes, goes and changes.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, ErrorKind};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, SampleRate};

use crate::output;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct Device {
    pub mixer: Mixer,
    pub sample_rate: SampleRate,
}

/// Tells of each new device, and of its loss.
pub fn follow() -> Receiver<Option<Device>> {
    let ((changes, received), (first_try, tried)) = (mpsc::channel(), mpsc::channel());
    output::flush();
    {
        // ALSA's plug-ins report on stderr each device that they try and fail to open.
        #[cfg(target_os = "linux")]
        let _gag = gag::Gag::stderr();
        thread::spawn(move || {
            let stream = Stream::open();
            first_try.send(stream.is_some()).ok()?;
            keep_open(stream, &changes)
        });
        if tried.recv_timeout(LOOK_EVERY) != Ok(false) {
            return received;
        }
    }
    output::report("moonmatch: no sound device was found, so the game is silent until one appears");
    received
}

/// Returns once nobody listens.
fn keep_open(mut stream: Option<Stream>, changes: &Sender<Option<Device>>) -> Option<()> {
    loop {
        hush_alsa();
        let default = default_id();
        if let Some(Stream { sink, lost, is_default }) = stream.take() {
            let (mixer, sample_rate) = (sink.mixer().clone(), sink.config().sample_rate());
            changes.send(Some(Device { mixer, sample_rate })).ok()?;
            let is_working = || lost.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout);
            while stream.is_none() && is_working() && default_id() == default {
                // ALSA's default has one id whether it works or not, so only a try can tell.
                if !is_default {
                    hush_alsa();
                    stream = Stream::on_default();
                }
            }
            changes.send(None).ok()?;
        }
        if stream.is_none() && default_id() == default {
            thread::sleep(LOOK_EVERY);
        }
        stream = stream.or_else(Stream::open);
    }
}

/// Keeps ALSA's complaints on this thread from stderr, and forgets those so far.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn default_id() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

struct Stream {
    sink: MixerDeviceSink,
    lost: Receiver<()>,
    is_default: bool,
}

impl Stream {
    fn open() -> Option<Self> {
        Self::on_default().or_else(Self::on_any)
    }

    fn on_default() -> Option<Self> {
        let stream = Self::on(cpal::default_host().default_output_device()?)?;
        Some(Self { is_default: true, ..stream })
    }

    fn on_any() -> Option<Self> {
        // JACK is listed wherever ALSA's plug-ins are, and each try without its server fills stderr.
        let is_worth_trying = |device: &cpal::Device| {
            let description = device.description();
            description.is_ok_and(|own| !matches!(own.driver(), None | Some("null" | "jack")))
        };
        cpal::default_host().output_devices().ok()?.filter(is_worth_trying).find_map(Self::on)
    }

    fn on(device: cpal::Device) -> Option<Self> {
        let (report_loss, lost) = mpsc::sync_channel(1);
        let on_error = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            // The stream plays on after these.
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                let _ = report_loss.try_send(());
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, lost, is_default: false })
    }
}
