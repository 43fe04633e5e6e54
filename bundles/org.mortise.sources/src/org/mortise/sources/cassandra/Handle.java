package org.mortise.sources.cassandra;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;

/** An object of the driver, whose classes are in a loader of their own and so are called by reflection. */
record Handle(Object object) {
    private static final Map<Signature, Method> METHODS = new ConcurrentHashMap<>();

    private record Signature(Class<?> owner, String name, List<Class<?>> arguments) {}

    /** On a class, it calls a static method. An {@code Integer} stands for an {@code int}. */
    Handle call(String name, Object... arguments) {
        Signature signature = new Signature(
                object instanceof Class<?> type ? type : object.getClass(),
                name,
                Arrays.stream(arguments)
                        .<Class<?>>map(argument -> argument instanceof Integer ? int.class : argument.getClass())
                        .toList());
        return new Handle(invoke(METHODS.computeIfAbsent(signature, Handle::find), object, arguments));
    }

    /** For a call that is made for each value. */
    Method indexed(String name) {
        return METHODS.computeIfAbsent(new Signature(object.getClass(), name, List.of(int.class)), Handle::find);
    }

    static Object invoke(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof VirtualMachineError error) {
                throw error;
            }
            throw new MortiseException(String.valueOf(thrown.getCause().getMessage()), thrown.getCause());
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static Method find(Signature wanted) {
        return Arrays.stream(wanted.owner().getMethods())
                .filter(method -> method.getName().equals(wanted.name())
                        && method.getParameterCount() == wanted.arguments().size()
                        && IntStream.range(0, method.getParameterCount())
                                .allMatch(i -> method.getParameterTypes()[i].isAssignableFrom(
                                        wanted.arguments().get(i)))
                        && method.trySetAccessible())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the Cassandra driver lacks " + wanted));
    }

    /** Of something that can be iterated. */
    List<Handle> items() {
        List<Handle> items = new ArrayList<>();
        ((Iterable<?>) object).forEach(item -> items.add(new Handle(item)));
        return items;
    }

    boolean has(String method) {
        return Arrays.stream(object.getClass().getMethods())
                .anyMatch(each -> each.getName().equals(method));
    }

    String text() {
        return (String) object;
    }
}
