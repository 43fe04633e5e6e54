package org.mortise.ui.session;

/** Follows a project. All calls come on the UI thread. */
public interface ProjectListener {
    /** There is a new sound model. */
    default void modelChanged() {}

    /** The texts were read, well or not: the problems and the reason to be read-only may have changed. */
    default void parsed() {}

    /** The figures of the loaded data, or the saved versions, may have changed. */
    default void figuresChanged() {}

    /** A job of any program has advanced. Comes about twice a second while one runs or waits. */
    default void jobsAdvanced() {}

    /** A save or load was started, has advanced or has ended. Comes at most ten times a second for each. */
    default void operationChanged(Operation operation) {}

    default void operationEnded(Operation operation) {}
}
