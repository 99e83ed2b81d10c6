//! On macOS a program finds a library by the name that the library gives itself. By default that
//! is the path at which it was built.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libladder.dylib");
    }
}
