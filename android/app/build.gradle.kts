plugins {
    id("com.android.application") version "8.13.0"
}

val workspace: File = rootDir.parentFile
val appVersion = Regex("""(?m)^version = "(.+)"""").find(workspace.resolve("Cargo.toml").readText())!!.groupValues[1]

fun setting(name: String): String = providers.gradleProperty("kingme.$name").get()

fun secret(name: String): String? = providers.environmentVariable("KINGME_$name").orNull?.ifEmpty { null }

android {
    namespace = "dev.dioxus.main"
    compileSdk = setting("targetSdk").toInt()

    defaultConfig {
        applicationId = setting("applicationId")
        minSdk = setting("minSdk").toInt()
        targetSdk = setting("targetSdk").toInt()
        versionName = appVersion
        versionCode = appVersion.split(".").fold(0) { code, part -> code * 1000 + part.toInt() }
    }

    val storeKey = secret("KEYSTORE")?.let { keystore ->
        signingConfigs.create("store") {
            storeFile = workspace.resolve(keystore)
            storePassword = secret("KEYSTORE_PASSWORD")
            keyAlias = secret("KEY_ALIAS")
            keyPassword = secret("KEY_PASSWORD") ?: secret("KEYSTORE_PASSWORD")
        }
    }

    buildTypes.getByName("release") {
        signingConfig = storeKey ?: signingConfigs.getByName("debug")
        // Rust finds the host's classes by name, which a shrinker cannot see.
        isMinifyEnabled = false
    }

    // Compressed, the library makes a download of half the size.
    packaging.jniLibs.useLegacyPackaging = true
}

/** Builds libmain.so for phones and for emulators. Cargo decides what is out of date. */
abstract class BuildRust : DefaultTask() {
    @get:Internal
    abstract val root: DirectoryProperty

    @get:Internal
    abstract val sdk: DirectoryProperty

    @get:OutputDirectory
    abstract val libraries: DirectoryProperty

    @get:javax.inject.Inject
    abstract val processes: ExecOperations

    @TaskAction
    fun build() {
        // Android Studio does not inherit the shell's PATH.
        val rustup = File(System.getProperty("user.home"), ".cargo/bin")
        val cargo = rustup.resolve("cargo").takeIf { it.canExecute() }?.path ?: "cargo"
        val pathName = System.getenv().keys.first { it.equals("PATH", ignoreCase = true) }
        processes.exec {
            workingDir(root.get().asFile)
            environment(pathName, rustup.path + File.pathSeparator + System.getenv(pathName))
            environment("ANDROID_HOME", sdk.get().asFile.path)
            commandLine(cargo, "xtask", "android", "--libraries", libraries.get().asFile.path)
        }
    }
}

androidComponents.onVariants { variant ->
    val task = tasks.register<BuildRust>("${variant.name}BuildRust") {
        root.set(workspace)
        sdk.set(androidComponents.sdkComponents.sdkDirectory)
        outputs.upToDateWhen { false }
    }
    variant.sources.jniLibs?.addGeneratedSourceDirectory(task, BuildRust::libraries)
}
