//! Tests of the real window on a virtual screen. Without Xvfb, Openbox and xdotool they say that they were skipped.
#![cfg(all(feature = "window", target_os = "linux"))]

mod desktop;
mod player;
mod shell;
mod workbench;
