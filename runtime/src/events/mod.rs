//! The whiteboard of events. The engine writes what is about to happen, the rules erase and rewrite it, what is left
//! happens, and abilities trigger on that.

mod apply;
mod damage;
mod entering;
mod happening;
mod history;
mod merging;
mod moves;
mod replace;
mod rooms;
mod shields;
mod triggers;
mod whiteboard;

pub(crate) use damage::total_excess;
pub(crate) use happening::{Facts, Happening, Place};
pub(crate) use history::History;
pub(crate) use merging::Component;
pub(crate) use replace::{Edited, Rider};
pub(crate) use rooms::CopiedRoom;
pub(crate) use triggers::Triggered;
pub(crate) use whiteboard::Performed;
