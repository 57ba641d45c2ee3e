#include "platform/devices/speaker.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace yesterself {
namespace {

constexpr Uint16 kFramesPerMix = 1024;

void fillSpeaker(void* source, Uint8* bytes, int size) {
  const std::span stereo(reinterpret_cast<float*>(bytes),
                         static_cast<std::size_t>(size) / sizeof(float));
  std::ranges::fill(stereo, 0.0F);
  (*static_cast<Speaker::Source*>(source))(stereo);
}

}  // namespace

// Audio is started on its own, because a failure inside SDL_Init takes video down too.
Speaker::Speaker(Source source)
    : source_(std::move(source)), started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
  if (started_) {
    SDL_AddEventWatch(notice, this);
    connect();
  }
}

Speaker::~Speaker() {
  if (started_) {
    SDL_DelEventWatch(notice, this);
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
}

void Speaker::followDevices() {
  if (!devicesChanged_.exchange(false)) {
    return;
  }
  if (connected() && lost_.exchange(0) == device_) {
    SDL_CloseAudioDevice(std::exchange(device_, 0));
  }
  // While one works, the system itself moves the sound to a new default.
  if (!connected()) {
    connect();
  }
}

int Speaker::notice(void* speaker, SDL_Event* event) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  const bool removed = event->type == SDL_AUDIODEVICEREMOVED;
  if ((removed || event->type == SDL_AUDIODEVICEADDED) && event->adevice.iscapture == 0) {
    if (removed) {
      self.lost_ = event->adevice.which;
    }
    self.devicesChanged_ = true;
  }
  return 0;
}

void Speaker::connect() {
  // With no changes allowed, SDL converts to whatever the device takes.
  const SDL_AudioSpec wanted{.freq = kSampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = kFramesPerMix,
                             .callback = fillSpeaker,
                             .userdata = &source_};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  // The default may be the very one that has gone.
  for (int index = 0; !connected() && index < SDL_GetNumAudioDevices(0); ++index) {
    device_ = SDL_OpenAudioDevice(SDL_GetAudioDeviceName(index, 0), 0, &wanted, nullptr, 0);
  }
  SDL_PauseAudioDevice(device_, 0);
}

}  // namespace yesterself
