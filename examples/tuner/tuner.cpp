// Picks a strategy and a work-group shape for a 5x5 convolution, without the device at hand.
#include <clmodel/clmodel.h>

#include <iostream>
#include <optional>
#include <stdexcept>

int main(int argc, char** argv) try {
  const clmodel::api::Device device(argc > 1 ? argv[1] : "imx6q");
  const clmodel::api::Workload workload("convolve");

  std::optional<clmodel::api::Result> best;
  for (const int width : {8, 16, 32}) {
    clmodel::api::Query query;
    query.params = {{"R", "2"}, {"BX", std::to_string(width)}, {"BY", std::to_string(128 / width)}};
    for (const clmodel::api::Result& result : workload.predict(device, query)) {
      if (result.refusal.empty() && (!best || result.seconds < best->seconds)) best = result;
    }
  }
  if (!best) throw std::runtime_error("the device runs none of the strategies");
  std::cout << "best: " << best->strategy << " with " << best->params << ", " << best->seconds << " s ("
            << best->cause << ")\n";
} catch (const std::runtime_error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
