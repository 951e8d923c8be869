// The whole app is the Rust library, which starts UIKit itself.
void kingme_main(void);

int main(void) {
    kingme_main();
    return 0;
}
