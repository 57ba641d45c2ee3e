#include "support/scenes.hpp"
