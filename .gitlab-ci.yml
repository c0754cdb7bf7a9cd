# The jobs of libretro's buildbot, which builds the cores in RetroArch's Online Updater. They run
# only on libretro's own GitLab. Toehold's checks are .ci/run.

include:
  - project: libretro-infrastructure/ci-templates
    file: /rust-linux-x64.yml
  - project: libretro-infrastructure/ci-templates
    file: /rust-windows-x64.yml
  - project: libretro-infrastructure/ci-templates
    file: /rust-apple.yml

stages:
  - build-prepare
  - build-shared
  - build-static

# The templates' own script would also build the command, and the core with no link-time
# optimisation. They expect the library to be called CORENAME, and add `_libretro` themselves.
.core-defs:
  variables:
    CORENAME: toehold
  script:
    - cargo rustc --locked --release --lib --crate-type cdylib --target "$TARGET_ARCH"
    - built=target/$TARGET_ARCH/release/$LIB_PREFIX$CORENAME
    - cp "${built}_libretro.$LIB_ENDING" "$built.$LIB_ENDING"

libretro-build-linux-x64:
  extends: [.libretro-rust-linux-x64-default, .core-defs]
  variables:
    LIB_PREFIX: lib
    LIB_ENDING: so

libretro-build-windows-x64:
  extends: [.libretro-rust-windows-x64-default, .core-defs]
  variables:
    LIB_PREFIX: ""
    LIB_ENDING: dll

# This template moves the library in its script, which ours replaces.
libretro-build-osx-arm64:
  extends: [.libretro-rust-osx-arm64-default, .core-defs]
  variables:
    LIB_PREFIX: lib
    LIB_ENDING: dylib
  after_script:
    - mv "target/$TARGET_ARCH/release/lib$CORENAME.dylib" "${CORENAME}_libretro.dylib"
