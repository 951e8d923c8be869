//! King Me's entry point on every platform but Android.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    kingme::run();
}
