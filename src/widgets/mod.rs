//! The controls that the screens are made of.

mod controls;
mod frames;

pub use self::controls::{
    Choice, Choices, Icon, IconButton, Progress, Select, Switch, TextField, Tool,
};
pub use self::frames::{Group, Header, Page, SheetFrame, take_focus};
