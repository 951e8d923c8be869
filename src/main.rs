//! King Me's entry point. Our own phone hosts use `crates/phone` instead.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    kingme::run();
}
