// Steps a scene to its end and prints the mean height of one object in each frame.

#include <kinetake/simulation.h>

#include <iostream>
#include <stdexcept>

int main(int argc, char** argv) {
    if (argc < 3) {
        std::cerr << "usage: step_scene SCENE OBJECT [NAME.PROPERTY=JSON]...\n";
        return 2;
    }
    try {
        kinetake::api::Simulation simulation(argv[1], {argv + 3, argv + argc});
        while (simulation.frame() < simulation.lastFrame()) {
            simulation.step();
            const kinetake::api::Array positions = simulation.attribute(argv[2], "position");
            double sum = 0;
            for (std::size_t k = 0; k < positions.shape[0]; ++k) sum += positions.values[3 * k + 1];
            std::cout << simulation.time() << ' ' << sum / static_cast<double>(positions.shape[0]) << '\n';
        }
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
