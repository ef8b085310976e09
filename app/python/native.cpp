// The public C++ library, as it is. The package's Python code gives it a Python manner.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "app/library/kinetake/take.h"

namespace py = pybind11;

namespace kinetake::api {
namespace {

/// Other threads run meanwhile.
using Released = py::call_guard<py::gil_scoped_release>;

/// Ctrl+C, or whatever `progress` raises, stops the run and leaves its take whole.
std::vector<std::string> runScene(const Scene& scene, const std::string& path, bool resume,
                                  const py::function& progress) {
    std::exception_ptr raised;
    const auto report = [&](std::int64_t frame, std::int64_t last) {
        const py::gil_scoped_acquire held;
        try {
            if (PyErr_CheckSignals() != 0) throw py::error_already_set();
            progress(frame, last);
        } catch (const py::error_already_set&) {
            raised = std::current_exception();
        }
        return !raised;
    };
    // Another thread may edit the original meanwhile.
    const auto copy = std::make_unique<const Scene>(scene);
    try {
        const py::gil_scoped_release released;
        return copy->run(path, resume, report);
    } catch (const Error&) {
        if (raised) std::rethrow_exception(raised);
        throw;
    }
}

void translateError(std::exception_ptr thrown) {
    try {
        if (thrown) std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        const py::object type = py::module_::import("kinetake.errors")
                                    .attr(error.cause() == Error::Cause::BadInput ? "InputError" : "Error");
        PyErr_SetString(type.ptr(), error.what());
    }
}

/// Through the buffer protocol, so that the module works with any version of NumPy.
void bindArrays(py::module_& native) {
    py::class_<Array>(native, "Array", py::buffer_protocol())
        .def_readonly("shape", &Array::shape)
        .def_buffer(
            [](Array& array) { return py::buffer_info(array.values.data(), std::ssize(array.values)); });
    py::class_<Picture>(native, "Picture", py::buffer_protocol())
        .def_readonly("width", &Picture::width)
        .def_readonly("height", &Picture::height)
        .def_buffer(
            [](Picture& picture) { return py::buffer_info(picture.rgba.data(), std::ssize(picture.rgba)); });
}

void bindScene(py::module_& native) {
    py::class_<Scene>(native, "Scene")
        .def(py::init<>())
        .def(py::init<const std::string&>())
        .def(py::init<const Scene&>())
        .def("objects", &Scene::objects)
        .def("type_of", &Scene::typeOf)
        .def("parent_of", &Scene::parentOf)
        .def("add", &Scene::add)
        .def("remove", &Scene::remove)
        .def("rename", &Scene::rename)
        .def("get", &Scene::get)
        .def("set", &Scene::set)
        .def("save", &Scene::save)
        .def("run", runScene);
}

void bindSimulation(py::module_& native) {
    py::class_<Simulation>(native, "Simulation")
        .def(py::init<const Scene&>(), Released())
        .def("step", &Simulation::step, Released())
        .def("set", &Simulation::set)
        .def("add", &Simulation::add)
        .def("scene", &Simulation::scene)
        .def("frame", &Simulation::frame)
        .def("last_frame", &Simulation::lastFrame)
        .def("time", &Simulation::time)
        .def("attributes", &Simulation::attributes)
        .def("attribute", &Simulation::attribute)
        .def("diagnostics", &Simulation::diagnostics)
        .def("warnings", &Simulation::warnings);
}

void bindTake(py::module_& native) {
    py::class_<Take>(native, "Take")
        .def(py::init<const std::string&>())
        .def("frames", &Take::frames)
        .def("fps", &Take::fps)
        .def("scene", &Take::scene)
        .def("objects", &Take::objects)
        .def("attributes", &Take::attributes)
        .def("attribute", &Take::attribute, Released())
        .def("diagnostics", &Take::diagnostics)
        .def("names", &Take::names)
        .def("diagnostic", &Take::diagnostic, Released())
        .def("export_to", &Take::exportTo, Released())
        .def("render_to", &Take::renderTo, Released())
        .def("render", &Take::render, Released());
}

}  // namespace
}  // namespace kinetake::api

PYBIND11_MODULE(_native, native) {
    using namespace kinetake::api;
    py::register_local_exception_translator(translateError);
    native.def("version", version).def("schema", schema);
    bindArrays(native);
    bindScene(native);
    bindSimulation(native);
    bindTake(native);
}
