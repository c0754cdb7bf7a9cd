/* The smallest frontend that can compare builds of the core on different CPUs. It is C so that Zig
 * can build it for any of them in a moment.
 *
 *     replay CORE [ROM] < INPUT
 *
 * INPUT is the buttons of each frame, as little-endian 16-bit masks. For each frame, a line of
 * standard output has hashes of the picture, the sound and the state. Standard error ends with the
 * memory that the core took and the time to its first frame. The save folder is the current one. */

#include <assert.h>
#include <dlfcn.h>
#include <malloc.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define CALL(name, result, ...) ((result (*)(__VA_ARGS__))export(name))

enum { SET_PIXEL_FORMAT = 10, GET_SAVE_DIRECTORY = 31, RGB565 = 2 };

struct game { const char *path; const void *data; size_t size; const char *meta; };

static void *core;
static uint32_t picture, sound;
static uint16_t held;

static void *export(const char *name) {
    void *function = dlsym(core, name);
    assert(function);
    return function;
}

/* Reads whole words, so `size` is rounded up to one. */
static uint32_t hash(uint32_t sum, const void *data, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const char *)data + at, 4);
        sum = ((sum << 5 | sum >> 27) ^ word) * 2654435761u + 1;
    }
    return sum;
}

static bool environment(unsigned call, void *data) {
    if (call == GET_SAVE_DIRECTORY)
        *(const char **)data = ".";
    return call == GET_SAVE_DIRECTORY || (call == SET_PIXEL_FORMAT && *(int *)data == RGB565);
}

static void video(const char *data, unsigned width, unsigned height, size_t pitch) {
    assert(data && width == 160 && height == 144);
    for (unsigned y = 0; y < height; y++)
        picture = hash(picture, data + y * pitch, width * 2);
}

static size_t samples(const int16_t *data, size_t pairs) {
    sound = hash(sound, data, pairs * 4);
    return pairs;
}

static void poll(void) {}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id) {
    return port == 0 && device == 1 && index == 0 && id < 16 && (held >> id & 1);
}

/* The bytes of this process that are in memory. Under qemu-user, `maps` lists the guest alone. */
static uint64_t resident(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    unsigned long long start, end, total = 0, page = sysconf(_SC_PAGESIZE);
    assert(maps);
    while (fscanf(maps, "%llx-%llx%*[^\n]", &start, &end) == 2)
        for (unsigned char is_in; start < end; start += page)
            if (mincore((void *)(uintptr_t)start, page, &is_in) == 0 && (is_in & 1))
                total += page;
    fclose(maps);
    return total;
}

int main(int count, char **arguments) {
    static char rom[1 << 20], state[1 << 20];
    struct game game = {arguments[2], rom, 0, NULL};
    if (count > 2) {
        FILE *file = fopen(game.path, "rb");
        assert(file);
        game.size = fread(rom, 1, sizeof rom, file);
    }

    /* With a heap that never shrinks, what is in memory at the end covers the peak. */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    uint64_t before = resident();
    clock_t start = clock(), first_frame = 0;

    if (!(core = dlopen(arguments[1], RTLD_NOW))) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    CALL("retro_set_environment", void, void *)(environment);
    CALL("retro_set_video_refresh", void, void *)(video);
    CALL("retro_set_audio_sample_batch", void, void *)(samples);
    CALL("retro_set_input_poll", void, void *)(poll);
    CALL("retro_set_input_state", void, void *)(input);
    CALL("retro_init", void, void)();
    assert(CALL("retro_load_game", bool, struct game *)(count > 2 ? &game : NULL));
    size_t size = CALL("retro_serialize_size", size_t, void)();
    assert(size > 0 && size <= sizeof state);

    for (unsigned frame = 0; fread(&held, 2, 1, stdin); frame++) {
        picture = sound = 0;
        CALL("retro_run", void, void)();
        if (frame == 0)
            first_frame = clock() - start;
        assert(CALL("retro_serialize", bool, void *, size_t)(state, size));
        if (frame % 50 == 0)
            assert(CALL("retro_unserialize", bool, void *, size_t)(state, size));
        printf("%08x %08x %08x\n", picture, sound, hash(0, state, size));
    }
    fprintf(stderr, "%llu bytes, %.3f s of CPU time to the first frame\n",
            (unsigned long long)(resident() - before), (double)first_frame / CLOCKS_PER_SEC);
    CALL("retro_unload_game", void, void)();
    CALL("retro_deinit", void, void)();
    return 0;
}
