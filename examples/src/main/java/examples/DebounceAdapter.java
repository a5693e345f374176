package examples;

import dev.surmise.api.Input;
import dev.surmise.api.Outputs;
import dev.surmise.api.Values;
import io.reactivex.rxjava3.subjects.PublishSubject;
import java.util.concurrent.TimeUnit;

/** A search box that waits for a pause in the typing, with RxJava's debounce on its default scheduler. */
public class DebounceAdapter {
    private final PublishSubject<String> typed = PublishSubject.create();

    public DebounceAdapter(Outputs outputs) {
        typed.debounce(300, TimeUnit.MILLISECONDS)
                .map(text -> "search_" + text)
                .subscribe(outputs::emit, outputs::emit, () -> outputs.emit("done"));
    }

    @Input
    public void type(@Values({"cat", "dog"}) String text) {
        typed.onNext(text);
    }

    @Input
    public void leave() {
        typed.onComplete();
    }
}
