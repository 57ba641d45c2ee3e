#include "platform/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace yesterself {
namespace {

constexpr int kFramesPerMix = 1024;
constexpr int kEveryChannel = -1;

void runMixerStage(void* stage, Uint8* bytes, int size) {
  (*static_cast<Mixer::Stage*>(stage))(
      {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

Uint8 speakerLevel(float awayFromIt) {
  return static_cast<Uint8>(std::lround(255 * std::clamp(1 - awayFromIt, 0.0F, 1.0F)));
}

}  // namespace

std::unique_ptr<Mixer> Mixer::open(Stage music, Stage master) {
  // Started on its own, because a failure inside SDL_Init takes video down too.
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
    return nullptr;
  }
  // Floats do not clip before `master` sees them. With no changes allowed, SDL converts.
  if (Mix_OpenAudioDevice(kSampleRate, AUDIO_F32SYS, 2, kFramesPerMix, nullptr, 0) != 0) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return nullptr;
  }
  return std::unique_ptr<Mixer>(new Mixer(std::move(music), std::move(master)));
}

Mixer::Mixer(Stage music, Stage master) : music_(std::move(music)), master_(std::move(master)) {
  Mix_AllocateChannels(kChannels);
  Mix_HookMusic(runMixerStage, &music_);
  Mix_SetPostMix(runMixerStage, &master_);
}

Mixer::~Mixer() {
  Mix_SetPostMix(nullptr, nullptr);
  Mix_HookMusic(nullptr, nullptr);
  clips_.clear();
  Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Mixer::addClip(std::span<const float> mono) {
  std::vector<float> stereo(mono.size() * 2);
  for (std::size_t i = 0; i < stereo.size(); ++i) {
    stereo[i] = mono[i / 2];
  }
  Mix_Chunk* chunk = Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(stereo.data()),
                                       static_cast<Uint32>(stereo.size() * sizeof(float)));
  clips_.push_back({std::move(stereo), {chunk, Mix_FreeChunk}});
}

void Mixer::play(std::size_t clip, float gain, float pan) {
  int channel = Mix_GroupAvailable(kEveryChannel);
  if (channel < 0) {
    channel = std::max(0, Mix_GroupOldest(kEveryChannel));
    // Halting forgets a channel's panning, so it comes first.
    Mix_HaltChannel(channel);
  }
  Mix_Volume(channel, static_cast<int>(std::lround(gain * MIX_MAX_VOLUME)));
  Mix_SetPanning(channel, speakerLevel(pan), speakerLevel(-pan));
  Mix_PlayChannel(channel, clips_.at(clip).chunk.get(), 0);
}

}  // namespace yesterself
