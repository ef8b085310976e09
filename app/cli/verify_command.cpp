#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"

namespace kinetake::cli {
namespace {

class VerifyCommand : public Command {
public:
    void declare(Options& options) override { options.required("TAKE", "", takePath_, "The take to check"); }

    Status run() override {
        KT_ASSIGN(const TakeFile take, readTakeFile(takePath_));
        const TakeHeader header = take.reader->header();
        ProgressBar bar("Verifying");
        const Status verdict = verifyTake(*take.reader, take.scene, &interrupted(),
                                          [&](FrameIndex done) { bar.update(done, header.frames); });
        if (!verdict) return Error{Fault::Failed, verdict.error().message};
        if (!header.complete) printWarning("the take stops short of its scene's duration"_tr);
        printLine(takePath_ + ": " + std::to_string(header.frames) + " frames reproduced bit for bit");
        return {};
    }

private:
    std::string takePath_;
};

const Registration<VerifyCommand> verifyRegistration("verify",
                                                     "Simulate a take's scene again, and compare every bit.");

}  // namespace
}  // namespace kinetake::cli
