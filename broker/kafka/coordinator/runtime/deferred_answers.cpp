#include "broker/kafka/coordinator/runtime/deferred_answers.h"

#include "broker/kafka/coordinator/runtime/coordinator_context.h"

namespace lab {

void DeferredAnswers::answer(Context& context, const ReplyTo& replyTo, ResponseBody response) {
    if (waiting_.empty()) {
        context.reply(replyTo, std::move(response));
    } else {
        waiting_.rbegin()->second.emplace_back(replyTo, std::move(response));
    }
}

void DeferredAnswers::onWriteFinished(Context& context, WriteId write, ErrorCode error) {
    const auto finished = waiting_.extract(write);
    if (!finished) {
        return;
    }
    hasTimedOut_ = error == ErrorCode::RequestTimedOut || (hasTimedOut_ && error != ErrorCode::None);
    const ErrorCode told = error == ErrorCode::RequestTimedOut
                               ? ErrorCode::CoordinatorNotAvailable
                               : coordinatorErrorFor(error, ErrorCode::UnknownServerError);
    const auto refuse = [told]<typename Body>(const Body&) -> ResponseBody {
        return Body{.error = told};
    };
    for (auto& [replyTo, response] : finished.mapped()) {
        context.reply(replyTo, error == ErrorCode::None ? std::move(response) : std::visit(refuse, response));
    }
}

void DeferredAnswers::unload(Context& context) {
    while (!waiting_.empty()) {
        onWriteFinished(context, waiting_.begin()->first, ErrorCode::NotLeaderOrFollower);
    }
}

} // namespace lab
