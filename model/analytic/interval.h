#pragma once

#include <vector>

#include "model/analytic/traffic.h"
#include "model/prediction.h"

namespace clmodel {

// `time` as it would be with each guessed rate, delay and cache size at the low and then the high end of its
// range. The analytic engine gives the ratios. Guesses of shape and of arithmetic latency are left out,
// because they would need the whole sample priced again.
std::vector<Seconds> times_under_guesses(const Scenario& scenario, Seconds time);

// Combines those times with the model's own error on the device, as independent errors.
Interval interval_of(const Prediction& prediction, const Accuracy& accuracy);

// Whether the lead of `best` is within the model's error, or one guess can reverse it. `handicap` is what
// else `rival` has to pay, beyond what `best` does.
bool too_close_to_call(const Prediction& best, const Prediction& rival, const Accuracy& accuracy,
                       Seconds handicap = {});

}  // namespace clmodel
