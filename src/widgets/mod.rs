//! The controls that the screens are made of.

mod controls;
mod frames;

pub use self::controls::{
    Card, Choice, Choices, Crown, Crowns, Icon, IconButton, Progress, Select, Switch, TextField,
    Tool,
};
pub use self::frames::{Ending, Group, Header, Page, SheetFrame, take_focus};
