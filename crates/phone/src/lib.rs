//! The app as a library for the Android and iOS hosts. It is a crate of its own because on
//! Android it exports `main`, which would clash with the program's.

/// Opens the app. Dioxus looks it up as `main` on Android, and `ios/KingMe/main.c` calls it.
#[expect(unsafe_code, reason = "the hosts find it by name")]
#[cfg_attr(target_os = "android", unsafe(export_name = "main"))]
#[cfg_attr(not(target_os = "android"), unsafe(no_mangle))]
pub extern "C" fn kingme_main() {
    kingme::run();
}
