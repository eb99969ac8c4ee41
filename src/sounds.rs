//! Soft tones, made on the spot so that there is nothing to load.

use std::cell::LazyCell;

use fifteen_engine::effects::Sound;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const LOUDNESS: f32 = 0.12;

thread_local! {
    /// The audio device is opened when it is first wanted, and never for a player who has sound off.
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Safari plays only what was begun during a gesture, and sounds come after one has
/// ended. So this is called during it.
pub(crate) fn unlock() {
    AUDIO.with(|audio| audio.as_ref().map(AudioContext::resume));
}

/// With no audio device the game goes on in silence.
pub(crate) fn play(sound: Sound) {
    AUDIO.with(|audio| audio.as_ref().map(|audio| play_on(audio, sound)));
}

/// Each tone's pitch in hertz and length in seconds.
const fn tones(sound: Sound) -> &'static [(f32, f64)] {
    match sound {
        Sound::Slide => &[(520.0, 0.06)],
        Sound::Refusal => &[(220.0, 0.07), (185.0, 0.11)],
        Sound::Edge => &[(140.0, 0.09)],
        Sound::Stage => &[(659.3, 0.08), (880.0, 0.16)],
        Sound::Win => &[(523.3, 0.11), (659.3, 0.11), (784.0, 0.11), (1046.5, 0.4)],
    }
}

fn play_on(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    drop(audio.resume()?);
    let mut start = audio.current_time();
    for &(pitch, length) in tones(sound) {
        let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(pitch);
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope
            .gain()
            .linear_ramp_to_value_at_time(LOUDNESS, start + 0.008)?;
        envelope
            .gain()
            .linear_ramp_to_value_at_time(0.0, start + length)?;
        tone.connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        start += length;
        tone.stop_with_when(start)?;
    }
    Ok(())
}
