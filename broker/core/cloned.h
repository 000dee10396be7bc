#pragma once

#include <memory>
#include <stdexcept>

namespace lab {

/// Holds an object of some class that derives from `Base`, by value: a copy calls the object's clone().
template <typename Base>
class Cloned {
public:
    explicit Cloned(std::unique_ptr<Base> object = nullptr) : object_(std::move(object)) {}
    Cloned(const Cloned& other) : object_(other.object_ ? other.object_->clone() : nullptr) {}
    Cloned(Cloned&&) noexcept = default;
    Cloned& operator=(const Cloned& other) {
        object_ = Cloned(other).object_;
        return *this;
    }
    Cloned& operator=(Cloned&&) noexcept = default;
    ~Cloned() = default;

    Base& operator*() const {
        if (!object_) {
            throw std::logic_error("an object is used before it has been set");
        }
        return *object_;
    }
    Base* operator->() const { return &**this; }

private:
    std::unique_ptr<Base> object_;
};

} // namespace lab
